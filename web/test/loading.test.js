/** What is loaded and when, and what happens when the network or the worker does not answer. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PUZZLE, reads, write } from "./board.js";
import { ON_DISK } from "./server.js";
import { address, button, launch, painted, shows, visit, WEB } from "./site.js";

test("playing and folding load nothing from another site", async () => {
  const responses = [];
  const record = (response) => {
    if (response.url().startsWith("blob:")) return;
    responses.push(response);
  };
  const page = await visit("", { prepare: (page) => page.on("response", record) });
  await button(page, "Hint").click();
  await shows(page, "Where to look");
  await page.getByRole("link", { name: "Fold" }).click();
  await painted(page);
  assert(responses.length > 3);
  for (const response of responses) {
    assert(response.url().startsWith(address()) && response.ok(), response.url());
  }
});

test("it starts on a processor without SSE4.1, hosted and from disk", async (t) => {
  const using = await launch("--js-flags=--no-enable-sse4-1");
  t.after(() => using.close());
  const vectors = readFileSync(join(WEB, ".cache", "engine.wasm"), "base64");
  for (const at of [address(), ON_DISK]) {
    const page = await visit(PUZZLE, { at, using });
    await button(page, "Hint").click();
    await shows(page, "Where to look");
    // The flag means nothing on Arm.
    const hasVectors = await page.evaluate(
      (code) => WebAssembly.validate(Uint8Array.from(atob(code), (byte) => byte.charCodeAt(0))),
      vectors,
    );
    assert.equal(hasVectors, process.arch !== "x64");
  }
});

test("once loaded it needs no network, even to fold", async () => {
  const page = await visit(PUZZLE);
  await shows(page, "26 left");
  await page.context().setOffline(true);
  await button(page, "New").click();
  await page.getByRole("button", { name: "Expert" }).click();
  await page.locator(".grade", { hasText: "expert" }).waitFor();

  await page.getByRole("link", { name: "Gallery" }).click();
  await page.getByRole("link", { name: "Net 20", exact: true }).click();
  await page.getByRole("slider", { name: "Folded" }).fill("60");
  await painted(page);
  await button(page, "How it tiles space").click();
  await shows(page, "The gold net");
});

test("long work leaves the board alive, and can be cancelled", async () => {
  // Real hints are too quick to catch, so the first one asked for never reaches its worker.
  const swallow = () => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.call !== "hint" || window.stuck) return postMessage.call(this, request);
      window.stuck = this;
    };
  };
  const page = await visit(PUZZLE, { prepare: (page) => page.addInitScript(swallow) });
  await shows(page, "hard");
  await page.context().setOffline(true);
  await button(page, "Hint").click();
  await shows(page, "Looking for a hint…");
  await write(page, "A1", "Shift+Digit3");
  await reads(page, "A1: empty, pencil marks 3");

  const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await button(page, "Cancel").click();
  await ended;
  await button(page, "Hint").click();
  await shows(page, "Where to look");
});

test("a page whose engine does not arrive says so", async () => {
  const prepare = (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  const page = await visit("", { prepare });
  await shows(page, "The page could not start");
  await shows(page, "The server answered 404.");
});
