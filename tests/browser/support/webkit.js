import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "./server.js";

/** Debian's WebKitGTK, over WebDriver and on a screen of its own. It reaches nothing but localhost and the proxy. */
export async function startWebKit(proxyPort) {
  const [port, home] = [await freePort(), await mkdtemp(join(tmpdir(), "kibo-webkit-"))];
  // In a process group of its own, so that the screen and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" },
    stdio: "ignore",
    detached: true,
  });
  await once(driver, "spawn");
  const closed = once(driver, "close");
  async function stop() {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await closed;
    await rm(home, { recursive: true, maxRetries: 5 });
  }

  async function send(path, parameters) {
    const request = parameters && { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  async function openSession() {
    await expect(() => send("/status")).toPass({ timeout: 60_000 });
    const address = `127.0.0.1:${proxyPort}`;
    const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["localhost"] };
    return `/session/${(await send("/session", { capabilities: { alwaysMatch: { proxy } } })).sessionId}`;
  }
  const session = await openSession().catch((error) => stop().then(() => Promise.reject(error)));

  async function element(xpath) {
    const [id] = Object.values(await send(`${session}/element`, { using: "xpath", value: xpath }));
    return `${session}/element/${id}`;
  }
  return {
    goto: (url) => send(`${session}/url`, { url }),
    click: async (xpath) => send(`${await element(xpath)}/click`, {}),
    type: async (xpath, text) => send(`${await element(xpath)}/value`, { text }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), "base64"),
    stop,
  };
}
