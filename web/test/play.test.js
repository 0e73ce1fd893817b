/** Playing, by each device. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { cell, drag, EXAMPLE, PUZZLE, pointOf, reads, swipe, write } from "./board.js";
import { ask } from "./library.js";
import { address, button, PHONE, shows, tilefold, visit, WEB } from "./site.js";

const json = (words) => JSON.parse(tilefold([...words, "--json"], EXAMPLE));

test("a puzzle is finished by hints alone, on the grid that the command finds", async () => {
  const page = await visit(PUZZLE);
  const next = page.getByRole("heading", { name: /Where to look|Solved!/ });
  for (;;) {
    await page.keyboard.press("h");
    if ((await next.textContent()).includes("Solved!")) break;
    while (!(await page.locator("button.primary", { hasText: "Make the move" }).isVisible()))
      await page.keyboard.press("h");
    await page.keyboard.press("h");
  }
  await shows(page, "0 left");
  const said = await page.getByRole("gridcell").allTextContents();
  assert.equal(said.map((text) => text[4]).join(""), json(["solve"]).grid.join(""));
  await page.screenshot({ path: join(WEB, "screenshots", "solved.png"), animations: "disabled" });

  await button(page, "Undo").click();
  await next.waitFor({ state: "detached" });
});

test("with every digit in, the page asks for the dominoes", async () => {
  const page = await visit(PUZZLE, PHONE);
  await cell(page, "A1").tap();
  for (const row of json(["solve"]).grid) {
    for (const digit of row)
      for (const key of [digit, "ArrowRight"]) await page.keyboard.press(key);
    for (const key of [...Array(8).fill("ArrowLeft"), "ArrowDown"]) await page.keyboard.press(key);
  }
  await page.getByText("All the digits are in").waitFor();
  const { y } = await page.getByText("All the digits are in").boundingBox();
  assert(y < PHONE.viewport.height - 40);
});

test("each strength of a hint says more, as the command does, and lights more", async () => {
  const page = await visit(PUZZLE);
  const hint = json(["hint"]);
  const count = (selector) => page.locator(selector).count();
  await button(page, "Hint").click();
  await shows(page, hint.where);
  assert.equal(await page.getByText(hint.idea).count(), 0);
  await button(page, "Which idea?").click();
  await shows(page, hint.idea);
  assert.deepEqual([await count(".highlight-unit"), await count(".highlight, .proposed")], [1, 0]);
  await button(page, "Show the move").click();
  await shows(page, hint.text);
  assert.deepEqual([await count(".board .highlight"), await count(".domino.proposed")], [1, 1]);
  await button(page, "Make the move").press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Advice");
  await reads(page, "A1: empty, joined to B1");
});

test("a mistake that breaks no rule is found, and removed or undone", async () => {
  const page = await visit(PUZZLE);
  await write(page, "A1", "8");
  await button(page, "Find my mistake").click();
  await shows(page, "No mistakes so far");

  await write(page, "A4", "9");
  await write(page, "B1", "3");
  await reads(page, "A4: 9");
  await button(page, "Find my mistake").click();
  await shows(page, "A4=9 is a mistake: it breaks no rule yet");
  await reads(page, "A4: 9, wrong");
  await button(page, "Remove it").click();
  await reads(page, "A4: empty");
  await reads(page, "B1: 3");

  await button(page, "Undo").click();
  await button(page, "Find my mistake").click();
  await button(page, "Undo back to there").click();
  await reads(page, "B1: empty");
  await reads(page, "A4: empty");
  await reads(page, "A1: 8");
});

test("clashes show at once, in words and with a sign", async () => {
  const page = await visit(PUZZLE);
  await write(page, "A4", "7");
  await shows(page, "Row A has more than one 7: in A2 and A4.");
  assert.equal(await page.locator(".board .warning").count(), 2);
  await page.keyboard.press("Backspace");

  await write(page, "A1", "8", "Shift+ArrowDown", "ArrowDown", "3");
  await page.getByLabel("3-8, used").waitFor();
  await write(page, "C8", "3", "Shift+ArrowDown", "ArrowDown", "8");
  await page.getByLabel("3-8, repeated").waitFor();
  await shows(page, "The 3-8 domino is used more than once: on A1-B1 and C8-D8.");
});

test("the mouse joins, parts and walls, and leaves the givens alone", async () => {
  const page = await visit(PUZZLE);
  await drag(page, "A4", "A5");
  await reads(page, "A4: empty, joined to A5");
  await drag(page, "A6", "A5");
  await reads(page, "A4: empty");
  await drag(page, "A5", "A6");
  await reads(page, "A5: empty");

  await page.mouse.click(...(await pointOf(page, "A5", 0.1, 0.4)), { button: "right" });
  await reads(page, "A5: empty, wall to B5");
  await drag(page, "A5", "B5");
  await reads(page, "A5: empty, joined to B5");

  await drag(page, "A4", "A3");
  await write(page, "B2", "9", "Backspace");
  await button(page, "Undo").click();
  await reads(page, "A5: empty, wall to B5");
  await reads(page, "B2: 6, given, joined to B3");
});

test("a finger does all that the mouse does", async () => {
  const page = await visit(PUZZLE, PHONE);
  await cell(page, "A4").tap();
  await button(page, "6").tap();
  await button(page, "Join").tap();
  await page.touchscreen.tap(...(await pointOf(page, "A4", 0.4)));
  await button(page, "Wall").tap();
  await page.touchscreen.tap(...(await pointOf(page, "B4", 0, -0.4)));
  await reads(page, "A4: 6, joined to A5, wall to B4");
  await button(page, "Pencil").tap();
  await button(page, "9").tap();
  await button(page, "5").tap();
  await reads(page, "B4: empty, pencil marks 5 9, wall to A4");

  await swipe(page, "H2", "I2");
  await reads(page, "H2: empty, joined to I2");
});

test("the keyboard alone does it too, and undoes and redoes all of it", async () => {
  const page = await visit(PUZZLE);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focus = () => page.evaluate(() => document.activeElement.dataset.cell);
  for (let tabs = 0; tabs < 20 && !(await focus()); tabs++) await press("Tab");
  await press(
    "8",
    "Shift+ArrowDown",
    "ArrowDown",
    "Shift+Digit3",
    "Enter",
    "5",
    "Control+ArrowDown",
  );
  const done = "B1: empty, pencil marks 3 5, joined to A1, wall to C1";
  await reads(page, done);
  assert.equal(await focus(), "B1");

  await press("u", "u", "u", "Control+z", "Control+z", "u");
  await reads(page, "A1: empty");
  await reads(page, "B1: empty");
  await press("r", "r", "Control+y", "Control+Shift+z", "r", "r");
  await reads(page, done);

  // Neither a pencil mark over a digit nor a held key undoes any work.
  await press("ArrowUp", "4", "d", "ArrowDown");
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down("3");
  await reads(page, "B1: 3, joined to A1, wall to C1");
  await reads(page, "A1: 8, joined to B1");
});

test("the explanation has the command's steps, and leaves the game as it was", async () => {
  const page = await visit(PUZZLE);
  const { steps } = json(["explain"]);
  await write(page, "A4", "9");
  await button(page, "Explain").click();
  await shows(page, steps[0].text);
  await shows(page, "One of your moves is a mistake");
  await reads(page, "A4: empty");
  await button(page, "Next step").click();
  await shows(page, steps[1].text);
  await page.keyboard.press("5");
  await page.getByRole("slider").fill(`${steps.length}`);
  await shows(page, "The puzzle is solved.");
  await shows(page, "0 left");
  await button(page, "Back to my game").click();
  await reads(page, "A4: 9");
});

test("a seed gives the command's puzzle in every grade, and the link has no seed", async () => {
  const page = await visit("");
  const seeds = { easy: "0", medium: "2011", hard: "18446744073709551615", expert: "7" };
  for (const [grade, seed] of Object.entries(seeds)) {
    await button(page, "New").click();
    await page.getByLabel("Seed").fill(seed);
    await page.getByRole("button", { name: grade }).click();
    const line = `${tilefold(["generate", "--grade", grade, "--seed", seed, "--to", "line"])}`;
    await page.waitForURL((url) => url.hash === `#puzzle=${line.trim()}`);
    await page.locator(".grade", { hasText: grade }).waitFor();
  }
  await button(page, "New").click();
  await page.getByLabel("Seed").fill("-1");
  await page.getByRole("button", { name: "easy" }).click();
  await shows(page, "A seed is a whole number");
});

test("a puzzle without exactly one grid says so", async () => {
  const page = await visit("#puzzle=sd1-G2D2C6I8E1G5E3G9A8-0");
  await button(page, "Hint").click();
  await shows(page, "The puzzle has several grids");
  await page.evaluate((to) => location.assign(to), PUZZLE.replace("6B2r1", "1B2r6"));
  await shows(page, "unsolvable");
  await button(page, "Explain").click();
  await shows(page, "The puzzle has no solution.");
});

test("a game or a draft prints on one page of any paper, with no controls and no red", async () => {
  const page = await visit(PUZZLE, { colorScheme: "dark" });
  await write(page, "A1", "6", "Shift+ArrowDown", "ArrowDown", "1");
  await shows(page, "clashes");
  for (const view of ["game", "draft"]) {
    for (const format of ["Letter", "A4", "A5"]) {
      for (const landscape of [false, true]) {
        const path = join(
          WEB,
          "screenshots",
          `${view}-${format}-${landscape ? "wide" : "tall"}.pdf`,
        );
        const pdf = await page.pdf({ format, landscape, path });
        assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, path);
      }
    }
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.getByRole("button").count(), 0);
    await shows(page, "Fill every row");
    const red = await page.locator("main *").evaluateAll((all) =>
      all
        .filter((part) => part.checkVisibility() && !part.closest(".fault, .warning"))
        .map((part) => getComputedStyle(part))
        .filter(({ fill, color, borderColor }) => /184, 35, 28/.test(fill + color + borderColor)),
    );
    assert.equal(red.length, 0);
    assert.equal(await page.locator(".fault:visible, .warning:visible").count(), 0);
    await page.emulateMedia({ media: null });
    await page.goto(address("#draft=A1-A2,A1=1,A2=2,E4-E5,E4=2,E5=1"));
    await shows(page, "cannot be completed");
  }
});

test("every kind of effect of a step is drawn", async () => {
  const marks = {
    "=": "text.digit.proposed",
    "-": ".domino.proposed",
    "/": ".wall.proposed",
    "!": ".small.proposed:has(path)",
  };
  const line =
    `${tilefold(["generate", "--grade", "expert", "--seed", "1", "--to", "line"])}`.trim();
  const { slides } = ask("explain", { puzzle: line, moves: "" });
  const page = await visit(`#puzzle=${line}`);
  await page.keyboard.press("e");
  const unseen = new Set(Object.keys(marks));
  for (const [place, { text, effects }] of slides.entries()) {
    await shows(page, new RegExp(`^${place + 1} of`));
    for (const [sign, mark] of Object.entries(marks)) {
      const count = effects.filter((effect) => effect[2] === sign).length;
      assert.equal(await page.locator(`.board ${mark}`).count(), count, text.id);
      if (count > 0) unseen.delete(sign);
    }
    if (unseen.size === 0) break;
    await page.keyboard.press("ArrowRight");
  }
  assert.deepEqual([...unseen], []);
});

test("a digit clears its pencil mark from its row, column and box, in the same step", async () => {
  const page = await visit(PUZZLE);
  for (const name of ["A4", "H1", "C2", "H5"]) await write(page, name, "Shift+Digit8");
  await write(page, "A1", "8");
  for (const name of ["A4", "H1", "C2"]) await reads(page, `${name}: empty`);
  await reads(page, "H5: empty, pencil marks 8");
  await page.keyboard.press("u");
  await reads(page, "A1: empty");
  await reads(page, "C2: empty, pencil marks 8");
});

test("a solved guide takes no keys, and is not offered again", async () => {
  const page = await visit("#guide");
  await cell(page, "A1").click();
  const next = page.getByRole("heading", { name: /Where to look|Solved!/ });
  for (;;) {
    await page.keyboard.press("h");
    if ((await next.textContent()).includes("Solved!")) break;
    while (!(await page.locator("button.primary", { hasText: "Make the move" }).isVisible()))
      await page.keyboard.press("h");
    await page.keyboard.press("h");
  }
  await page.keyboard.press("5");
  await button(page, "Play another").click();
  await page.keyboard.press("Escape");
  assert.match(await cell(page, "A1").textContent(), /A1: 8/);
  await page.goto(address(PUZZLE));
  await shows(page, "26 left");
  assert.equal(await page.getByRole("link", { name: "Learn to play" }).count(), 0);
});

test("a hint steps back the way that it came", async () => {
  const page = await visit(PUZZLE);
  const hint = json(["hint"]);
  await page.keyboard.press("h");
  assert(await button(page, "Step back").isDisabled());
  await button(page, "Which idea?").click();
  await button(page, "Show the move").click();
  await shows(page, hint.text);
  await button(page, "Step back").click();
  await shows(page, hint.idea);
  assert.equal(await page.locator(".proposed").count(), 0);
  await page.keyboard.press("Shift+H");
  await shows(page, "Where to look");
});

test("the explanation goes on from the player's moves, or from the start if asked", async () => {
  const page = await visit(PUZZLE);
  await write(page, "A1", "8", "Shift+ArrowDown");
  await button(page, "Explain").click();
  const [next] = json(["hint", "--moves", "A1=8 A1-B1"]).steps;
  await shows(page, next.text);
  await reads(page, "A1: 8, joined to B1");
  await button(page, "From the start").click();
  await shows(page, json(["explain"]).steps[0].text);
  await reads(page, "A1: empty");
});
