/** The page in Ukrainian, and the switch. `looks.test.js` looks for English on every screen. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, PUZZLE, reads, write } from "./board.js";
import { button, shows, tilefold, visit } from "./site.js";

const languageOf = (page) => page.locator("html").getAttribute("lang");

test("it starts in the browser's language, or else in English", async () => {
  for (const [locale, tag] of Object.entries({ "uk-UA": "uk", "en-GB": "en", pl: "en" })) {
    assert.equal(await languageOf(await visit(PUZZLE, { locale })), tag);
  }
});

test("the switch keeps the game and the hint, and is remembered", async () => {
  const page = await visit(PUZZLE);
  await write(page, "A1", "8");
  await button(page, "Hint").click();
  await shows(page, "Where to look");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Українська");
  await shows(page, "Куди дивитися");
  await shows(page, "складна");
  assert.equal(await page.title(), "Су-доміно-ку · tilefold");

  await page.reload();
  await reads(page, "A1: 8");
  await reads(page, "A2: 7, одиночне число");
  assert.equal(await languageOf(page), "uk");
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].map((font) => font.status),
  );
  assert.deepEqual(fonts, Array(4).fill("loaded"));
});

test("the page words each step as the command does", async () => {
  for (const locale of ["en", "uk"]) {
    const { steps } = JSON.parse(tilefold(["explain", "--json", "--lang", locale], EXAMPLE));
    const page = await visit(PUZZLE, { locale });
    await page.keyboard.press("e");
    for (const { text } of steps) {
      await page.getByText(text, { exact: true }).waitFor();
      await page.keyboard.press("ArrowRight");
    }
  }
});

test("the list of languages gives the keys back to the board", async () => {
  const page = await visit(PUZZLE);
  await write(page, "A1");
  const list = page.getByRole("combobox", { name: "Language" });
  await list.dispatchEvent("pointerdown");
  await list.focus();
  await list.selectOption("Українська");
  await page.keyboard.press("8");
  await reads(page, "A1: 8");
});
