/** A browser to visit the site with, and the command to compare it with. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";

import { address, WEB } from "./server.js";

export { address, WEB };
export const ROOT = join(WEB, "..");

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = phone(390, 760);
export const SMALL_PHONE = phone(320, 568);
export const SMALL_SCREENS = [phone(375, 667), phone(667, 375), SMALL_PHONE];

let browser;
const crashes = [];

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const places = process.env.PATH.split(delimiter).flatMap((at) => names.map((n) => join(at, n)));
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  assert(found, "install Chromium, or set CHROMIUM to its path");
  return found;
}

export function launch(...args) {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic", ...args] });
}

before(async () => {
  browser = await launch();
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(crashes.splice(0), []);
});

after(() => browser?.close());

/** Taps are `tapGap` apart, whatever the machine's speed, so only a test that means to taps twice. */
function paceTaps() {
  let now = 0;
  const pace = (event) => {
    now += window.tapGap ?? 1000;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  addEventListener("pointerdown", pace, { capture: true });
}

/** A page in a browser of its own. `prepare` runs on it before it loads. */
export async function visit(hash, { prepare, at = address(), using = browser, ...options } = {}) {
  const context = await using.newContext({
    ...DESKTOP,
    locale: "en",
    serviceWorkers: "block",
    ...options,
  });
  // Only so that a test that has failed ends: no wait comes near this on any machine.
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 600_000));
  context.on("weberror", (error) => crashes.push(error.error().stack));
  await context.addInitScript(paceTaps);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(at + hash);
  await page.locator("h1").waitFor();
  return page;
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function shows(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits for a stage that shows the shape of the address. */
export function painted(page) {
  return page.locator("main[aria-busy=false] canvas:not([width='0'])").last().waitFor();
}

export function nextFrame(page) {
  return page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
  );
}

let binary;

/** What the command prints, as bytes. */
export function tilefold(words, input = "") {
  binary ??= build();
  return execFileSync(binary, words, { input, cwd: ROOT, stdio: "pipe", maxBuffer: 2 ** 26 });
}

/** What the command says on standard error. */
export function complaint(words) {
  binary ??= build();
  return spawnSync(binary, words, { encoding: "utf8" }).stderr;
}

function build() {
  const words = ["build", "--bin", "tilefold", "--message-format", "json"];
  const messages = execFileSync("cargo", words, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).executable)
    .find(Boolean);
}
