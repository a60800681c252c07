import { execSync } from "node:child_process";

const launching = (program) => ({
  // Without a graphics card, its emulation would take a fifth of the time.
  args: ["--disable-gpu"],
  executablePath: process.env.CHROMIUM ?? execSync(`command -v ${program}`, { encoding: "utf8" }).trim(),
});

/** Chromium without its windows and menus, which halves the tests' time. */
export const launchOptions = launching("chromium-headless-shell");

/** For notifications and installing. */
export const wholeBrowser = launching("chromium");
