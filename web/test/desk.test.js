/** Drafts and built shapes: each has its own history, and none is ever lost. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLE, PUZZLE, reads, write } from "./board.js";
import { address, button, PHONE, SMALL_PHONE, shows, visit, WEB } from "./site.js";

const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name, exact: true });

test("sixty edits are all undone", async () => {
  const page = await visit("#draft=");
  await write(page, "A1", ...Array(30).fill(["1", "2"]).flat());
  for (let step = 0; step < 59; step++) await page.keyboard.press("u");
  await reads(page, "A1: 1, single");
  await page.keyboard.press("u");
  await reads(page, "A1: empty");
  assert(await button(page, "Undo").isDisabled());
});

test("a built shape keeps its history through the tiling, another view and a reload", async () => {
  const page = await visit("#fold");
  await button(page, "How it tiles the plane").click();
  await shows(page, "Copies");
  await page.getByRole("textbox").fill("(0,1) (1,0) (1,1) (2,1) (3,1) (3,2)");
  await page.waitForURL(/3,2$/);
  await button(page, "How it tiles the plane").click();
  await tab(page, "Play").click();
  await page.reload();
  await tab(page, "Fold").click();
  await page.waitForURL(/3,2&tiling$/);
  await page.getByRole("group", { name: "Show" }).getByRole("button").first().click();
  await button(page, "Undo").click();
  await page.waitForURL(/#fold$/);
  await button(page, "Redo").click();
  await page.waitForURL(/3,2$/);
});

test("a file of saves opens whole, and is written again the same", async () => {
  const file = join(WEB, "test", "stored", "shelf-1.json");
  const page = await visit("#draft=I9", PHONE);
  await button(page, "Drafts").tap();
  await page.getByLabel("Open that file").setInputFiles(join(WEB, "package.json"));
  await shows(page, "not a file of saves");
  await page.getByLabel("Open that file").setInputFiles(file);
  await shows(page, "2 of 2");
  await page.screenshot({ path: join(WEB, "screenshots", "drafts.png") });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save all to a file").tap(),
  ]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path())), JSON.parse(readFileSync(file)));

  await page.getByRole("link", { name: "Dominoes: 1; singles: 0" }).tap();
  await reads(page, "A1: 8, given, joined to B1");
  await button(page, "Redo").tap();
  await reads(page, "C5: empty, single");
  await page.goto(address("#fold"));
  await button(page, "Your shapes").tap();
  await shows(page, "Cells: 2");
  await page.screenshot({ path: join(WEB, "screenshots", "shapes.png") });
  await page.getByRole("link", { name: "Cells: 2" }).tap();
  await shows(page, "this shape has 2");
  for (const _ of [1, 2]) await button(page, "Undo").tap();
  await shows(page, "Net 258");
});

test("the one draft of an earlier release moves to the shelf", async () => {
  const page = await visit("#gallery");
  await page.evaluate(() => localStorage.setItem("tilefold.draft", "#draft=A1-B1,A1=8,C5"));
  await page.reload();
  await tab(page, "Set").click();
  await reads(page, "A1: 8, given, joined to B1");
  assert.equal(await page.evaluate(() => localStorage.length), 1);
});

test("a move on a game that was forgotten goes on from where it was", async () => {
  const page = await visit(PUZZLE);
  await write(page, "A1", "8");
  await page.goto(address("#puzzle=sd1-G2D2C6I8E1G5E3G9A8-0"));
  await shows(page, "36 left");
  await button(page, "New").click();
  await button(page, "Forget").press("Enter");
  await page.keyboard.press("Escape");
  await page.goBack();
  await shows(page, "26 left");
  await write(page, "B1", "3");
  await reads(page, "B1: 3");
  assert.match(
    await page.evaluate((line) => localStorage[`tilefold.game.${line}`], EXAMPLE),
    /A1=8.*B1=3/,
  );
});

test("Set and Fold warn when they cannot save", async () => {
  const fill = () => {
    Storage.prototype.setItem = () => JSON.parse("full");
  };
  const page = await visit("#draft=", { prepare: (page) => page.addInitScript(fill) });
  await write(page, "A1", "8");
  await shows(page, "does not let the page save");
  await page.goto(address("#net=1"));
  await button(page, "Start from one cube").click();
  await shows(page, "does not let the page save");
});

test("the digits that Complete chose stay so, in a stored link and in a stored change", async () => {
  const page = await visit("#draft=I9");
  await button(page, "Drafts").click();
  await page
    .getByLabel("Open that file")
    .setInputFiles(join(WEB, "test", "stored", "chosen-1.json"));
  await page.getByRole("link", { name: "Dominoes: 1" }).click();
  await reads(page, "A1: 8, given, joined to B1");
  await reads(page, "B1: 3, given, joined to A1, chosen by Complete");
  await button(page, "Redo").click();
  await reads(page, "C5: 1, single, chosen by Complete");
});

async function savedFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save all to a file").press("Enter"),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("Open joins a file's game to the one here, once, and says so", async () => {
  const [here, there] = [await visit(PUZZLE), await visit(PUZZLE)];
  await write(here, "A1", "8");
  await write(here, "B1", "3");
  await write(there, "A4", "6");
  await button(there, "New").click();
  const file = await savedFile(there);
  for (const said of ["Both versions are kept", /1 of 1\. Saves are listed/]) {
    await button(here, "Open").click();
    await here.getByRole("textbox").fill(file);
    await button(here, "Open this text").click();
    await shows(here, said);
    await here.keyboard.press("Escape");
  }
  await reads(here, "A4: 6");
  await button(here, "Undo").click();
  await reads(here, "A4: empty");
  await reads(here, "B1: 3");
});

test("Open follows every link that the page can copy", async () => {
  const page = await visit("#guide");
  const links = [
    "#fold",
    "#gallery&dim=3",
    "#shape=0;1;2;3",
    "#net=3&dim=3",
    "#lesson=2",
    "#guide",
  ];
  for (const link of links) {
    await button(page, "Open").click();
    await page.getByRole("dialog").getByRole("textbox").fill(`tilefold.html${link}`);
    await button(page, "Open this text").click();
    await page.waitForURL((url) => url.hash === link);
  }
});

test("with storage blocked, the file of saves has what is on the screen", async () => {
  const forbid = () => {
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("forbidden") });
  };
  const page = await visit("#draft=", { prepare: (page) => page.addInitScript(forbid) });
  await write(page, "C5", "1");
  await tab(page, "Play").click();
  await page.evaluate((to) => location.assign(to), PUZZLE);
  await shows(page, "26 left");
  await write(page, "A1", "8");
  await button(page, "New").click();
  assert.match(await savedFile(page), /(?=.*A1=8)(?=.*C5=1)/);
});

test("a shape that is replaced stays on the shelf, with its verdict, and Undo reaches it", async () => {
  const page = await visit("#shape=0,0", SMALL_PHONE);
  const field = page.getByLabel("Its cells");
  await field.press("Control+End");
  await field.pressSequentially(" (1,0) (2,0) (3,0) (1,1) (1,-1)");
  await page.waitForURL(/1,-1$/);
  const net = page.url();
  await field.fill("(0,0) (0,1) (0,2) (0,3) (0,4) (0,5)");
  const { y, height } = await page.locator(".notes .verdict-line.bad").boundingBox();
  assert(y > 0 && y + height <= SMALL_PHONE.viewport.height);
  await button(page, "Undo").tap();
  await page.waitForURL(net);
  await button(page, "How it tiles the plane").tap();
  await shows(page, "Copies");
  await page.keyboard.press("Control+y");
  await page.waitForURL(/0,5$/);
  await button(page, "Start from one square").tap();
  await button(page, "Your shapes").tap();
  await page.getByRole("link", { name: /Net \d+ of the cube.*Cells: 6/ }).waitFor();
  await page.getByRole("link", { name: /no net.*Cells: 6/i }).waitFor();
  await page.screenshot({ path: join(WEB, "screenshots", "shapes-kept.png") });
});
