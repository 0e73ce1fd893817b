/** Drafts and built shapes: each has its own history, and none is ever lost. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { EXAMPLE, PUZZLE, reads, write } from "./board.js";
import { address, button, PHONE, shows, visit, WEB } from "./site.js";

const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name, exact: true });
const CELLS = ["A1", "B4", "C7", "E2", "G9"];

/** A draft here is a digit or none in each of a few cells, and its history is a list of those. */
class Model {
  /** The browser's history, which has a draft or `null`, for the gallery, in each entry. */
  places = [];
  at = -1;
  drafts = new Set();

  get draft() {
    return this.places[this.at];
  }

  go(draft) {
    this.places.splice(++this.at, Infinity, draft);
    this.last = draft ?? this.last;
  }

  move(way) {
    this.at += way;
    this.last = this.draft ?? this.last;
  }

  edit(draft, cell, digit) {
    const { [cell]: old, ...rest } = draft.states[draft.done];
    draft.states.splice(++draft.done, Infinity, old === digit ? rest : { ...rest, [cell]: digit });
    this.drafts.add(draft);
  }
}

const linkOf = (state) =>
  `#draft=${Object.entries(state)
    .map((piece) => piece.join("="))
    .sort()}`;
const fresh = (state) => ({ states: [state], done: 0 });
const now = ({ states, done }) => states[done];

async function agree(page, { draft }) {
  await page.locator(draft ? "main.set" : ".thumbnails").waitFor();
  if (!draft) return;
  const expected = [linkOf(now(draft)), draft.done === 0, draft.done === draft.states.length - 1];
  const seen = () => [
    location.hash,
    ...["Undo", "Redo"].map(
      (name) => document.querySelector(`[title^=${name}]`).ariaDisabled === "true",
    ),
  ];
  // A page that never agrees fails the test in the end, with what it showed.
  for (let looks = 0; looks < 600 && `${await page.evaluate(seen)}` !== `${expected}`; looks++)
    await page.waitForTimeout(50);
  assert.deepEqual(await page.evaluate(seen), expected);
}

const command = (name, check, run) => ({
  check,
  toString: () => name,
  async run(model, page) {
    await run(model, page);
    await agree(page, model);
  },
});
const isDraft = (model) => model.draft !== null;
const piece = fc.tuple(fc.constantFrom(...CELLS), fc.constantFrom(..."123"));
const editing = piece.map(([cell, digit]) =>
  command(`write ${cell}=${digit}`, isDraft, async (model, page) => {
    model.edit(model.draft, cell, digit);
    await write(page, cell, digit);
  }),
);
const COMMANDS = [
  editing,
  editing,
  editing,
  fc.constantFrom(-1, 1).map((way) =>
    command(way < 0 ? "undo" : "redo", isDraft, async ({ draft }, page) => {
      draft.done = Math.max(0, Math.min(draft.states.length - 1, draft.done + way));
      await page.keyboard.press(way < 0 ? "Control+z" : "Control+y");
    }),
  ),
  fc.constantFrom(-1, 1).map((way) =>
    command(
      way < 0 ? "back" : "forward",
      (model) => model.at + way in model.places,
      async (model, page) => {
        model.move(way);
        await page.evaluate(
          (way) =>
            new Promise((moved) => {
              addEventListener("popstate", () => moved(), { once: true });
              history.go(way);
            }),
          way,
        );
      },
    ),
  ),
  fc.constant(
    command(
      "change the view",
      () => true,
      async (model, page) => {
        const name = model.draft ? "Gallery" : "Set";
        model.go(model.draft ? null : model.last);
        await tab(page, name).click();
      },
    ),
  ),
  // No edit writes a 9, so this is never the link that is on show already.
  fc.constantFrom(...CELLS).map((cell) =>
    command(
      `a friend's ${cell}`,
      (model) => !model.draft || now(model.draft)[cell] !== "9",
      async (model, page) => {
        model.go(fresh({ [cell]: "9" }));
        await page.evaluate((link) => location.assign(link), linkOf(now(model.draft)));
      },
    ),
  ),
  fc.constant(
    command(
      "reload",
      () => true,
      (_, page) => page.reload(),
    ),
  ),
  piece.map(([cell, digit]) =>
    command(
      `another tab writes ${cell}=${digit}`,
      (model) => model.drafts.has(model.draft),
      async (model, page) => {
        const other = await page.context().newPage();
        const place = await page.evaluate(() => history.state);
        // A duplicated tab has the same entry.
        await other.addInitScript((place) => history.replaceState(place, ""), place);
        await other.goto(page.url());
        await agree(other, model);
        model.edit(model.draft, cell, digit);
        await write(other, cell, digit);
        await agree(other, model);
        await other.close();
      },
    ),
  ),
];

test("random edits, links, views, reloads and tabs agree with a plain model", async () => {
  const run = async (commands) => {
    const model = new Model();
    model.go(fresh({}));
    const page = await visit("#draft=");
    await fc.asyncModelRun(() => ({ model, real: page }), commands);
    await page.goto(address("#draft=I9"));
    await reads(page, "I9: empty, single");
    await button(page, "Drafts").click();
    await shows(page, "New draft");
    const shelf = await page
      .locator(".shelf a")
      .evaluateAll((links) => links.map(({ hash }) => hash));
    assert.deepEqual(shelf.sort(), [...model.drafts].map((draft) => linkOf(now(draft))).sort());
    await page.context().close();
  };
  const commands = fc.commands(COMMANDS, { maxCommands: 40, size: "max" });
  await fc.assert(fc.asyncProperty(commands, run), { seed: 2011, numRuns: 6, endOnFailure: true });
});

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
