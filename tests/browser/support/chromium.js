import { execSync } from "node:child_process";

const DISABLED_FEATURES = [
  // The address bar loads two pages of its own in each window, which cost more than most tests.
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
  // This list replaces Playwright's. These would turn to the internet, or hold back a new page's input.
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

const launching = (program, ...args) => ({
  // Without a graphics card, its emulation would take a fifth of the time.
  args: ["--disable-gpu", ...args],
  executablePath: process.env.CHROMIUM ?? execSync(`command -v ${program}`, { encoding: "utf8" }).trim(),
});

/** Chromium without its windows and menus, which halves the tests' time. */
export const launchOptions = launching("chromium-headless-shell");

/** For notifications and installing. */
export const wholeBrowser = launching("chromium", `--disable-features=${DISABLED_FEATURES}`);
