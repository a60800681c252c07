import { execSync } from "node:child_process";
import puppeteer from "puppeteer-core";

/** Debian's Firefox, which Playwright can't drive. It reaches nothing but localhost and the proxy. */
export async function startFirefox(proxyPort, preferences) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execSync("command -v firefox-esr", { encoding: "utf8" }).trim(),
    defaultViewport: { width: 390, height: 800 },
    timeout: 60_000,
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      // Firefox would go round a dead proxy for its own services, and look their names up.
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.dns.forceResolve": "127.0.0.1",
      "network.dns.native_https_query": false,
      "network.trr.mode": 5,
      ...preferences,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    stop: () => browser.close(),
  };
}
