/** What is loaded and when, and what happens when the network or the worker does not answer. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PUZZLE, reads, write } from "./board.js";
import { address, button, shows, visit } from "./site.js";

test("playing loads under 550 kB compressed, and three.js only for folding", async () => {
  const bodies = [];
  const record = (response) => {
    if (response.url().startsWith("blob:")) return;
    assert(response.url().startsWith(address()) && response.ok(), response.url());
    bodies.push(response.body());
  };
  const page = await visit("", { prepare: (page) => page.on("response", record) });
  await button(page, "Hint").click();
  await shows(page, "Where to look");
  const hasThree = async () => (await Promise.all(bodies)).some((body) => body.includes("THREE."));
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert(total < 550_000, `${total} bytes`);
  assert(!(await hasThree()));

  await page.getByRole("link", { name: "Fold" }).click();
  await page.locator("canvas.painted").waitFor();
  assert(await hasThree());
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
  assert.equal(await page.locator(".stage polygon").count(), 48);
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
