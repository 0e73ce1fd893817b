/** A what-if, drawn step by step; and hints whose buttons stay where they are. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLE } from "./board.js";
import { ask } from "./library.js";
import { button, SMALL_PHONE, shows, tilefold, visit, WEB } from "./site.js";

const puzzleOf = (grade, seed) => ask("generate", { grade, seed: `${seed}` });
const isEmpty = (evidence) => Object.values(evidence).every((list) => list.length === 0);

test("a what-if is its supposition, its consequences, a contradiction and what is learnt", () => {
  const contradictions = new Set();
  for (let seed = 1; seed <= 25; seed++) {
    const puzzle = puzzleOf("expert", seed);
    const { slides } = ask("explain", { puzzle, moves: "" });
    const { steps } = JSON.parse(tilefold(["explain", "--json"], puzzle));
    const concluding = slides.filter(({ effects }) => effects.length > 0);
    assert.deepEqual(
      concluding.map(({ effects }) => effects),
      steps.map(({ effects }) => effects),
    );
    for (const [place, { text, supposed, contradiction, effects }] of slides.entries()) {
      const [before, next] = [slides[place - 1]?.supposed ?? [], slides[place + 1]];
      if (supposed.length === 0) continue;
      assert.deepEqual([supposed.slice(0, before.length), effects], [before, []]);
      const digits = supposed.filter((move) => move[2] === "=").map((move) => move.slice(0, 2));
      assert.equal(new Set(digits).size, digits.length);
      assert.equal(isEmpty(contradiction), next.supposed.length > 0);
      if (isEmpty(contradiction)) continue;
      assert.deepEqual(next.effects, [supposed[0].replace("=", "!").replace("-", "/")]);
      const kind = text.variables[0][1].id;
      contradictions.add(kind);
      assert.equal(contradiction.edges.length, kind === "then-used-twice" ? 2 : 0);
    }
  }
  assert(contradictions.size >= 4, [...contradictions].join());
});

for (const way of ["Hint", "Explain"]) {
  test(`a what-if is drawn one sentence at a time, both ways, and changes no game: ${way}`, async () => {
    const puzzle = puzzleOf("expert", 3);
    const moves = [];
    const hint = () => ask("hint", { puzzle, moves: moves.join(" ") });
    while (!hint().slides.some(({ supposed }) => supposed.length > 0)) moves.push(...hint().moves);
    const changes = [{ add: moves, remove: [] }];
    const save = JSON.stringify({ version: 1, puzzle, grade: "", playedAt: 1, changes, done: 1 });
    const key = `tilefold.game.${puzzle}`;
    const prepare = (page) =>
      page.addInitScript(([key, save]) => localStorage.setItem(key, save), [key, save]);
    const page = await visit(`#puzzle=${puzzle}`, { prepare });
    await button(page, way).click();
    if (way === "Hint")
      for (const name of ["Which idea?", "Show the move"]) await button(page, name).click();
    const [on, back] = way === "Hint" ? ["And then?", "Step back"] : ["Next step", "Previous step"];

    const { slides } = hint();
    const count = (selector) => page.locator(selector).count();
    async function check(place) {
      const { supposed, contradiction } = slides[place];
      await shows(page, way === "Hint" ? `step ${place + 1} of` : new RegExp(`^${place + 1} of`));
      assert.match(await page.locator(".words p").first().textContent(), /^[^.]+\.$/);
      const of = (sign) => supposed.filter((move) => move[2] === sign).length;
      assert.deepEqual(
        [
          await count("text.digit.supposed"),
          await count(".domino.supposed"),
          await count(".supposition"),
          (await count(".board .fault, .tray :is(.repeated, .stranded)")) > 0,
        ],
        [of("="), of("-"), Math.min(1, supposed.length), !isEmpty(contradiction)],
      );
      if (!isEmpty(contradiction))
        await page.screenshot({ path: join(WEB, "screenshots", `what-if-${way}.png`) });
    }
    for (const place of slides.keys()) {
      if (place > 0) await button(page, on).click();
      await check(place);
    }
    for (let place = slides.length - 2; place >= 0; place--) {
      await button(page, back).click();
      await check(place);
    }
    assert.equal(await page.evaluate((key) => localStorage[key], key), save);
  });
}

/** Plays a whole game by hints, and lists each step at which something moved or was cut off. */
async function faultsOfHints() {
  const [faults, $] = [[], (selector) => document.querySelector(selector)];
  const said = () => $(".speech").textContent;
  const places = () =>
    [...document.querySelectorAll(".speech, .speech button, .keypad")]
      .map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x, y, width, height, part.checkVisibility({ visibilityProperty: true })];
      })
      .join(" ");
  let [first, steps, lit] = [undefined, 0, 0];
  while (!$(".speech .good")) {
    const before = said();
    dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
    do await new Promise(requestAnimationFrame);
    while (said() === before || $(".working"));
    if (!$(".speech .half")) {
      first = undefined;
      continue;
    }
    steps++;
    first ??= places();
    if (places() !== first) faults.push(`moved: ${said()}`);
    // The list of all the ideas in a long hint may scroll. No step may, and no button.
    const isList = $(".words").textContent.match(/\(/g)?.length > 3;
    for (const part of document.querySelectorAll(`.speech button${isList ? "" : ", .words"}`)) {
      if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
        faults.push(`cut off: ${part.textContent}`);
    }
    const domino = $(".tray .highlight")?.getBoundingClientRect();
    if (!domino) continue;
    lit++;
    const under = document.elementFromPoint(domino.x + 5, domino.y + 5);
    if (!under?.closest(".highlight")) faults.push(`the tray is covered: ${said()}`);
  }
  return { faults, steps, lit };
}

for (const locale of ["en", "uk"]) {
  test(`on the least of phones, no button moves while a hint is open: ${locale}`, async () => {
    for (const puzzle of [puzzleOf("medium", 1), EXAMPLE, puzzleOf("expert", 3)]) {
      const page = await visit(`#puzzle=${puzzle}`, { ...SMALL_PHONE, locale });
      await page.locator(".grade:not(:empty)").waitFor();
      const { faults, steps, lit } = await page.evaluate(faultsOfHints);
      assert.deepEqual(faults, []);
      assert(steps > 150 && lit > 5, `${steps} ${lit}`);
    }
  });
}
