/** What people keep: saves and links. The files in stored/ must open in every later release. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLE, PUZZLE, reads, write } from "./board.js";
import { address, button, shows, visit, WEB } from "./site.js";

const stored = (name) => readFileSync(join(WEB, "test", "stored", name), "utf8");
const KEY = `tilefold.game.${EXAMPLE}`;
const holding = (save) => ({
  prepare: (page) =>
    page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, save]),
});

test("a game survives a reload, with its undo and redo", async () => {
  const page = await visit(PUZZLE);
  await write(page, "A1", "8", "Shift+ArrowDown", "ArrowDown", "3", "u");
  await reads(page, "B1: empty, joined to A1");
  await page.reload();
  await reads(page, "A1: 8, joined to B1");
  await page.goto("about:blank");
  await page.goto(address());
  await button(page, "Redo").click();
  await reads(page, "B1: 3, joined to A1");
  assert.equal(new URL(page.url()).hash, PUZZLE);
});

test("a new puzzle loses no game, and two tabs keep in step", async () => {
  const page = await visit(PUZZLE);
  await write(page, "A1", "8");
  await button(page, "New").click();
  await page.getByRole("button", { name: "Easy" }).click();
  await page.locator(".grade", { hasText: "easy" }).waitFor();
  await button(page, "New").click();
  await page.getByRole("link", { name: "Hard, 1 move" }).click();
  await reads(page, "A1: 8");

  const other = await page.context().newPage();
  await other.goto(address(PUZZLE));
  await write(other, "B1", "3");
  await reads(page, "B1: 3");
});

test("a save of version 1 opens whole", async () => {
  const page = await visit("", holding(stored("save-1.json")));
  await reads(page, "B1: empty, pencil marks 3, joined to A1, wall to C1");
  await button(page, "Redo").click();
  await reads(page, "A4: 6");
  for (let step = 0; step < 5; step++) await button(page, "Undo").click();
  await reads(page, "A1: 3");
});

test("a damaged save, or one from a later release, blocks nothing and is kept", async () => {
  const save = stored("save-1.json");
  for (const text of [
    save.slice(0, 90),
    "null",
    save.replace('"version":1', '"version":2'),
    save.replace('"done":5', '"done":99'),
    save.replace("A1=8", "<img src=x>"),
    save.replace("A1-B1", "A1-I9"),
    save.replace("A1-B1", "B1-A1"),
  ]) {
    const page = await visit(PUZZLE, holding(text));
    await shows(page, "could not be read");
    await write(page, "A4", "6");
    await reads(page, "A4: 6");
    assert.equal(
      await page.evaluate((line) => localStorage[`tilefold.unreadable.${line}`], EXAMPLE),
      text,
    );
    await page.context().close();
  }
});

test("storage that is forbidden or full blocks nothing", async () => {
  const forbid = () => {
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("forbidden") });
  };
  const fill = () => {
    Storage.prototype.setItem = () => JSON.parse("full");
  };
  for (const spoil of [forbid, fill]) {
    const page = await visit("", { prepare: (page) => page.addInitScript(spoil) });
    await page.goto(address(PUZZLE));
    await shows(page, "26 left");
    for (const name of ["Hint", "Which idea?", "Show the move", "Make the move"])
      await button(page, name).click();
    await shows(page, "a reload will lose your moves");
  }
});

test("every link of version 1 leads where it did", async () => {
  const page = await visit("");
  const links = ["links-1.json", "draft-links-1.json", "gallery-links-1.json"].flatMap((name) =>
    Object.entries(JSON.parse(stored(name))),
  );
  for (const [hash, text] of links) {
    await page.goto("about:blank");
    await page.goto(address(hash));
    await shows(page, text);
  }
});

test("a copied link gives a stranger the puzzle, without the moves", async () => {
  const page = await visit(PUZZLE, { permissions: ["clipboard-read", "clipboard-write"] });
  await write(page, "A1", "8");
  await button(page, "Copy link").click();
  await shows(page, "Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const stranger = await visit(new URL(link).hash);
  await reads(stranger, "B2: 6, given, joined to B3");
  await reads(stranger, "A1: empty");
});

test("a bad link says what is wrong, as text", async () => {
  const page = await visit("");
  const markup = "<i>";
  for (const [hash, cause] of [
    [PUZZLE.slice(0, -3), "This link holds no puzzle"],
    [`#shape=0,0;1,${markup}`, markup],
    [`#puzzle=1 6 ${markup}`, markup],
    ["#net=262", "from 1 to 261"],
    ["#net=1&dim=99999999999", "dim 3 and 4"],
    ["#shape=0,0,0;0,0,0", "twice"],
    ["#%E0%A4%A", "Su-domino-ku"],
  ]) {
    await page.goto(address(hash));
    await shows(page, cause);
    assert.equal(await page.locator("main i").count(), 0);
  }
});

test("opening a tab writes nothing, and an older save takes no move away", async () => {
  const page = await visit(PUZZLE);
  await write(page, "A1", "8");
  const older = await page.evaluate((key) => localStorage[key], KEY);
  await write(page, "B1", "3");
  await reads(page, "B1: 3");

  const other = await page.context().newPage();
  await other.addInitScript(() => {
    Storage.prototype.setItem = function () {
      if (this === localStorage) reportError(new Error("it wrote"));
    };
  });
  await other.goto(address(PUZZLE));
  await shows(other, "hard");
  await reads(other, "B1: 3");
  await other.goto(address("#gallery"));
  await shows(other, "261 nets");
  await other.evaluate(([key, text]) => Object.assign(localStorage, { [key]: text }), [KEY, older]);
  await other.waitForFunction((key) => localStorage[key].includes("B1=3"), KEY);
  await reads(page, "B1: 3");
});

test("a double click forgets one game, which can be brought back", async () => {
  const page = await visit("#play");
  for (const puzzle of [EXAMPLE, "sd1-G2D2C6I8E1G5E3G9A8-0", "sd1-G2D2C6I8E1G5E3G9A9-0"]) {
    await page.goto("about:blank");
    await page.goto(address(`#puzzle=${puzzle}`));
    await write(page, "A1", "8");
  }
  const saves = () => page.evaluate(() => ({ ...localStorage }));
  await button(page, "New").click();
  const before = await saves();
  await button(page, "Forget").first().dblclick();
  assert.equal(Object.keys(await saves()).length, 2);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Forgotten");
  await page.keyboard.press("Escape");
  await button(page, "New").click();
  await button(page, "Bring back").press("Enter");
  await page.getByRole("button", { name: "Forget" }).and(page.locator(":focus")).waitFor();
  const gone = "tilefold.game.sd1-G2D2C6I8E1G5E3G9A8-0";
  assert.equal((await saves())[gone], before[gone]);
});
