/** Setting a puzzle, against the command. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cell, drag, PUZZLE, reads, swipe, write } from "./board.js";
import { ask } from "./library.js";
import { address, button, PHONE, ROOT, shows, tilefold, visit, WEB } from "./site.js";

async function textOf(page) {
  await page.locator("p[aria-busy=false]").waitFor();
  await button(page, "As text").click();
  const text = await page.getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  return text;
}

test("pieces go down by mouse and keyboard, come up again, and survive a reload", async () => {
  const page = await visit("#set");
  await drag(page, "A4", "A5");
  await write(page, "A4", "6", "ArrowRight", "6");
  await shows(page, "there is no 6-6 domino");
  await page.keyboard.press("Backspace");
  await write(page, "C5", "1", "ArrowDown", "s", "ArrowDown", "Shift+ArrowDown");
  await reads(page, "E5: empty, given, joined to F5");
  await page.keyboard.press("Control+z");
  await reads(page, "E5: empty");
  await shows(page, "Digits left open: 2. Singles still to put down: 7.");
  assert.equal(await textOf(page), "1\n6 A4 ? A5\nC5 ?D5 ?? ?? ?? ?? ?? ?? ??\n0\n");

  await page.goto("about:blank");
  await page.goto(address("#draft=I9"));
  await reads(page, "I9: empty, single");
  await page.goto(address("#set"));
  await reads(page, "C5: 1, single");
  await drag(page, "A5", "A4");
  await reads(page, "A4: empty");
  await page.goto(address("#draft=A1,<i>"));
  await shows(page, "<i>");
});

test("a pattern drawn by finger is completed at a grade, and played", async () => {
  const page = await visit("#set", PHONE);
  await button(page, "Single").tap();
  await cell(page, "E5").tap();
  const edges = "A1-A2 A8-A9 I1-I2 I8-I9 C3-C4 C6-C7 G3-G4 G6-G7 D2-E2 D8-E8 A5-B5 H5-I5".split(
    " ",
  );
  for (const edge of edges) await swipe(page, ...edge.split("-"));
  await shows(page, "Digits left open: 25.");
  assert.equal(await page.locator(".board svg > g:not(.names) text").count(), 0);
  await page.getByLabel("Grade to make").selectOption("hard");
  await button(page, "Complete").tap();
  await shows(page, "It has one solution. Its grade: hard.");
  const text = await textOf(page);
  const { singles, placements } = JSON.parse(tilefold(["convert", "--json"], text));
  assert.deepEqual(
    placements.map(([, first, , second]) => `${first}-${second}`),
    edges.toSorted(),
  );
  assert(singles.includes("E5"));
  assert.equal(JSON.parse(tilefold(["grade", "--json"], text)).grade, "hard");
  await button(page, "Play it").tap();
  await shows(page, "24 left");
  await page.locator(".grade", { hasText: "hard" }).waitFor();
});

test("the map and the fixes are the command's, and one tap applies a fix", async () => {
  const corpus = readFileSync(join(ROOT, "corpus", "ambiguous.in"));
  const lines = `${tilefold(["convert", "--to", "line"], corpus)}`.split("\n");
  const page = await visit(`#puzzle=${lines[0]}`);
  await button(page, "Change it in Set").click();
  await shows(page, "It has several solutions");
  const { candidates, fixes, sometimes } = JSON.parse(
    tilefold(["ambiguity", "--json"], await textOf(page)),
  );
  await page.getByText("partial").waitFor({ state: "detached" });
  const said = await page.getByRole("gridcell").allTextContents();
  const marks = said.map((text) => text.match(/pencil marks ([\d ]+)/)?.[1].replaceAll(" ", ""));
  assert.deepEqual(
    marks,
    candidates.map((digits) => (digits.length > 1 ? digits : undefined)),
  );
  assert.equal(await page.locator(".bridge").count(), sometimes.length);

  const pdf = await page.pdf({ path: join(WEB, "screenshots", "draft.pdf") });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  const [a, first, b, second] = fixes[0].placement;
  await button(page, `${first}=${a} ${second}=${b} ${fixes[0].grade}`).click();
  await shows(page, `It has one solution. Its grade: ${fixes[0].grade}.`);
});

test("a draft with no solution shows the givens at fault, and what to change", async () => {
  const page = await visit(PUZZLE);
  await button(page, "Change it in Set").click();
  await write(page, "B2", "4");
  await shows(page, /row B has two 4s, at B2 and B8; leave the digit at B. open/);
  await reads(page, "B8: 4, given, joined to B7, wrong");
});

test("a draft that cannot be covered marks the cell at fault, and says what to change", async () => {
  const page = await visit("#draft=A2,B1,C1,C3,C5,C7,D1,D3,E1");
  await shows(page, "A1 has no free neighbour; move the single at");
  await reads(page, "A1: empty, wrong");
});

test("Complete keeps its digits apart, and chooses them again at another grade", async () => {
  const own = "A1-A2,A1=5,A5-B5,A8-A9,C3-C4,C6-C7,D2-E2,D8-E8,E5,G3-G4,G6-G7,H5-I5,I1-I2,I8-I9";
  const page = await visit(`#draft=${own}`);
  const complete = async (grade) => {
    await page.getByLabel("Grade to make").selectOption(grade);
    await button(page, "Complete").click();
    await shows(page, `Its grade: ${grade}.`);
    const keys = new URLSearchParams(new URL(page.url()).hash.slice(1));
    const chosen = keys.get("chosen").split(",");
    assert.equal(await page.getByText("chosen by Complete").count(), chosen.length);
    const isOwn = (piece) => piece[2] !== "=" || !chosen.includes(piece.slice(0, 2));
    return keys.get("draft").split(",").filter(isOwn).join();
  };
  assert.equal(await complete("easy"), own);
  await page.reload();
  const [, digit] = (await cell(page, "E5").textContent()).match(/: (\d)/);
  await write(page, "E5", digit);
  await reads(page, `E5: ${digit}, single`);
  assert.equal(await complete("medium"), own.replace("E5", `E5,E5=${digit}`));
  assert.equal(JSON.parse(tilefold(["grade", "--json"], page.url())).grade, "medium");
});

test("every cell that the reason for a fault names is marked", async () => {
  const singles = "A2=7,A3=2,A9=5,C5=1,C6=8,D9=3,E5=6,I1=9,I4=4";
  const heart = "B2-C2,B3-B4,B6-B7,B8-C8,C1-D1,C9-D9,E2-F2,E8-F8,F3-G3,F7-G7,G4-H4,G6-H6,C5,I5";
  const faults = [
    `${heart},A2,A8,B1,B9`,
    `${heart},A2,B1`,
    "A1-A2,A1=3,A2=3",
    "A1=3,E5=3",
    "A1-A2,A1=3,A9=3",
    "A1=3,A1=4",
    "A2,A4,A6,A8,C2",
    "A1,A2,A3,A4,A5,A6,A7,A8,A9,B1",
    "A1-A2,A1=1,A2=2,E4-E5,E4=2,E5=1",
    `${singles},B1-B2,B1=1,B2=3`,
    `${singles},A4-A5,A4=7,A5=3`,
    `${singles},D1-D2,D1=1,D2=2,G5-G6,G5=2,G6=1`,
    "A1=1,A3=2,A5=3,A7=4,A9=5,C1=6,C3=7,C5=8,C7=9",
    "A2=1,B1=2,C5=3,C7=4,D4=5,E1=6,E2=7,G2=8,H4=9",
    "A1=3,A9=7,B1-C1,B1=5,B4=1,B8=8,C1=1,C4=5,E6=9,F9=6,H4=4,I2=2",
  ];
  const page = await visit("#draft=");
  for (const pieces of faults) {
    await page.goto(address("#draft="));
    await shows(page, "Drag from cell");
    await page.goto(address(`#draft=${pieces}`));
    const text = await page.locator(".speech .bad:not([aria-busy=true])").textContent();
    // The cell that a single could move to is no fault.
    const reason = text.replace(/ to [A-I][1-9], or/, "");
    const marked = (await page.getByText(/, wrong$/).allTextContents()).map((e) => e.slice(0, 2));
    const missed = (reason.match(/[A-I][1-9]/g) ?? []).filter((name) => !marked.includes(name));
    assert(marked.length > 0 && missed.length === 0, `${reason} ${missed}`);
  }
});

const PATTERN = "A1-A2,A5-B5,A8-A9,C3-C4,C6-C7,D2-E2,D8-E8,G3-G4,G6-G7,H5-I5,I1-I2,I8-I9";

test("the digits that Complete chose are never held against a draft", () => {
  for (let seed = 0; seed < 4; seed++) {
    const own = PATTERN.replaceAll(",", " ");
    const { moves } = ask("complete", { pieces: own, grade: null, seed }).puzzle;
    const empty = ["B2", "E4", "F5", "H8"].filter((name) => !moves.join().includes(name));
    for (const piece of [...empty, "A1=1", "A1=2", "A1=3"]) {
      const kept = moves.filter((move) => !move.startsWith(`${piece.slice(0, 2)}=`));
      const draft = { pieces: [...kept, piece].join(" "), own: `${own} ${piece}`, patience: 40 };
      assert.equal(ask("design", draft).at_fault, null, draft.pieces);
    }
  }
});

test("after Complete, a new piece asks for Complete again, at the grade that was chosen", async () => {
  const page = await visit(`#draft=${PATTERN}`);
  await page.getByLabel("Grade to make").selectOption("easy");
  await button(page, "Complete").click();
  await shows(page, "Its grade: easy.");
  await drag(page, "E4", "E5");
  await shows(page, "Press Complete to have them chosen again.");
  assert.equal(await page.locator(".board .fault").count(), 0);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator(".board :is(.digit, .disc)").count(), 0);
  await page.reload();
  await button(page, "Complete").click();
  await shows(page, "Its grade: easy.");
});

test("a refusal can be dismissed", async () => {
  const page = await visit(PUZZLE, PHONE);
  await button(page, "Change it in Set").tap();
  await page.getByLabel("Grade to make").selectOption("easy");
  await button(page, "Complete").tap();
  await shows(page, "it is a finished puzzle");
  await button(page, "Dismiss").tap();
  await shows(page, "It has one solution.");
});

test("no map and no fix is offered while they are being worked out", async () => {
  const page = await visit("#draft=A2=7,A3=2,A9=5,C5=1,C6=8,D9=3,E5=6,I1=9,I4=4");
  const seen = await page.waitForFunction(
    () =>
      document.querySelector(".speech").textContent.includes("Working out where") && {
        marks: document.querySelectorAll(".fixes, .proposed, .bridge").length,
      },
  );
  assert.deepEqual(await seen.jsonValue(), { marks: 0 });
  await page.locator(".fixes").waitFor();
});
