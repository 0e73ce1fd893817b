/** Pasting and opening, against the command on the same files. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLE, reads } from "./board.js";
import { button, complaint, ROOT, shows, tilefold, visit } from "./site.js";

function inputs(folder) {
  const path = join(ROOT, "tests", "fixtures", "inputs", folder);
  const names = readdirSync(path).filter((name) => name.endsWith(".in"));
  assert(names.length > 10);
  return names.map((name) => join(path, name));
}

async function dialogOn(page) {
  await page.keyboard.press("Escape");
  await button(page, "Open").click();
  return page.getByRole("dialog");
}

test("a refused file gets the command's message, line and column", async () => {
  const page = await visit("");
  for (const file of inputs("refused")) {
    const [, said] = complaint(["solve", file]).split("\n")[0].split(`error: ${file}`);
    const dialog = await dialogOn(page);
    await dialog.getByLabel("Choose a file").setInputFiles(file);
    const expected = said.replace(/^:(\d+):(\d+)/, "line $1, column $2").replace(/^: /, "");
    assert.equal(await dialog.locator("[role=alert] p").textContent(), expected);
  }
});

test("a file as people save it opens as the command reads it", async () => {
  const page = await visit("#net=1");
  for (const file of inputs("same")) {
    const entries = `${tilefold(["convert", file, "--json"])}`.trim().split("\n").filter(Boolean);
    const links = entries.map((entry) => {
      const { cells } = JSON.parse(entry);
      if (cells) return `#shape=${cells.join(";")}`;
      return `#puzzle=${tilefold(["convert", "--to", "line"], entry)}`.trim();
    });
    const dialog = await dialogOn(page);
    await dialog.getByLabel("Choose a file").setInputFiles(file);
    if (links.length === 1) {
      await page.waitForURL((url) => url.hash === links[0]);
      await dialog.waitFor({ state: "detached" });
    } else {
      await shows(page, links.length ? "Choose one" : "ends before any puzzle");
      const listed = await dialog.getByRole("link").evaluateAll((all) => all.map((a) => a.hash));
      assert.deepEqual(listed, links, file);
    }
  }
});

test("pasted text opens in its own view, and stays text when it is wrong", async () => {
  const page = await visit("#gallery");
  const paste = async (text) => {
    await (await dialogOn(page)).getByRole("textbox").fill(text);
    await button(page, "Open this text").click();
  };
  await paste(`${tilefold(["convert", "--json"], EXAMPLE)}`);
  await reads(page, "B2: 6, given, joined to B3");
  await paste(`${tilefold(["nets", "tile", "--net", "40"])}`);
  await shows(page, "Net 40 of the tesseract");
  await paste("1\n6 B2 1 <b>B3</b>");
  assert.equal(await page.locator("dialog mark").textContent(), "<b>B3</b>");
  await paste(`${EXAMPLE}\n`.repeat(501));
  await shows(page, "Choose from the first 500");
  await paste(`9 9 9 ${"xxxxxxxxx ".repeat(81)}`);
  await shows(page, "this shape has 729 cells, and the page takes 512");
});

test("a draft opens in Set, as a file or as the text that Set exports", async () => {
  const page = await visit("#gallery");
  const heart = join(ROOT, "examples", "heart.draft");
  await (await dialogOn(page)).getByLabel("Choose a file").setInputFiles(heart);
  await page.waitForURL((url) => /^#draft=B2-C2,B3-B4,.*,C5,.*,I5$/.test(url.hash));
  await (await dialogOn(page))
    .getByRole("textbox")
    .fill("Мій\n1\n? B1 8 A1\n?? ?? D5 ?E5 ?? ?? ?? ?? ??\n0\n");
  await button(page, "Open this text").click();
  await page.waitForURL((url) => url.hash === "#draft=A1-B1,A1=8,D5,D5=3,E5");
});

test("a shape that the reader refuses gets its cause, and does not open", async () => {
  const page = await visit("#gallery");
  await (await dialogOn(page)).getByRole("textbox").fill("Cross: (0,0,0) top\n(0,0,1)\n(0,0,2)");
  await button(page, "Open this text").click();
  await shows(page, "but found `top`");
  assert.equal(await page.getByRole("dialog").getByRole("link").count(), 0);
});
