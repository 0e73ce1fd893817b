/**
 * Random runs in all three views, on two devices whose clocks disagree. Whatever a person has seen at
 * rest, and has not forgotten or undone, can be reached by Undo or from a shelf.
 */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { EXAMPLE, write } from "./board.js";
import { button, nextFrame, shows, visit } from "./site.js";

const CELLS = ["A1", "A4", "A5", "H5", "H6"];
const PUZZLES = [EXAMPLE, "sd1-C5A3D9I4A9E5A2C6I1-0", "sd1-C5A3D9I4A9E5A2C6I1-1-6B2r1"];
const DAY = 24 * 3600 * 1000;

const hashOf = (page) => page.evaluate(() => location.hash);
const idOf = (page) => page.evaluate(() => history.state.id);
const writeDigit = (page, choice) => write(page, CELLS[choice % 5], `${(choice % 9) + 1}`);

/** Does something to the text of a shape, and waits for the shape that this makes. */
async function retype(page, action) {
  const before = await hashOf(page);
  await action(page.getByLabel("Its cells"));
  await page.waitForFunction((hash) => location.hash !== hash, before);
}

function shiftClock(by) {
  const { now } = Date;
  Date.now = () => now() + by;
}

let cellsMade = 0;

const VIEWS = {
  Play: {
    shelf: "New",
    ready: "main.table .grade:not(:empty)",
    link: (choice) => `#puzzle=${PUZZLES[choice % 3]}`,
    work: async (page) => (await hashOf(page)).replace("#puzzle=", ""),
    async board(page) {
      const cells = await page.getByRole("gridcell").allTextContents();
      const own = cells.filter((text) => CELLS.includes(text.slice(0, 2)));
      return `${await hashOf(page)} ${own.map((text) => text.split(",")[0])}`;
    },
    edits: [
      writeDigit,
      writeDigit,
      (page) => button(page, "Clear the board").click({ force: true }),
    ],
  },
  Set: {
    shelf: "Drafts",
    ready: "main.set",
    link: (choice) => `#draft=I${(choice % 9) + 1}`,
    work: idOf,
    board: hashOf,
    edits: [
      writeDigit,
      writeDigit,
      (page) => button(page, "Clear the board").click({ force: true }),
    ],
  },
  Fold: {
    shelf: "Your shapes",
    ready: "main.fold[aria-busy=false]",
    link: (choice) => `#shape=0,0;${choice + 1},0`,
    work: idOf,
    board: hashOf,
    edits: [
      (page) =>
        retype(page, async (field) => {
          await field.press("Control+End");
          await field.pressSequentially(` (${++cellsMade % 20},${1 + Math.floor(cellsMade / 20)})`);
        }),
      (page) => retype(page, (field) => field.fill(`(0,0) (0,-1) (${++cellsMade},-2)`)),
      (page) => button(page, "Start from one square").click(),
    ],
  },
};

/** For each piece of work, the boards that must not be lost. */
class Seen extends Map {
  of(work) {
    return this.get(work) ?? this.set(work, new Set()).get(work);
  }

  add(other) {
    for (const [work, boards] of other) for (const board of boards) this.of(work).add(board);
    return this;
  }
}

/** One tab, and what is done in it. */
class Tab {
  constructor(page, view) {
    Object.assign(this, { page, view });
  }

  async board() {
    await nextFrame(this.page);
    await this.page.locator(this.view.ready).waitFor();
    await nextFrame(this.page);
    return this.view.board(this.page);
  }

  async edit(seen, choice) {
    const before = await this.board();
    await this.view.edits[choice % 3](this.page, choice);
    const after = await this.board();
    if (after !== before) seen.of(await this.view.work(this.page)).add(after);
  }

  async atShelf(action) {
    await button(this.page, this.view.shelf).click();
    await shows(this.page, "Save all to a file");
    const outcome = await action();
    await this.page.keyboard.press("Escape");
    await this.board();
    return outcome;
  }

  async download() {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      button(this.page, "Save all to a file").press("Enter"),
    ]);
    return readFileSync(await file.path());
  }

  async takeIn(buffer) {
    const file = { name: "saves.json", mimeType: "application/json", buffer };
    await this.atShelf(async () => {
      await this.page.getByLabel("Open that file").setInputFiles(file);
      await shows(this.page, "Saves taken from the file");
    });
  }

  /** Opens an earlier piece of work, unless there are not so many. */
  async openRow(place) {
    const wasOpened = await this.atShelf(async () => {
      const links = this.page.locator(".shelf a");
      const count = await links.count();
      if (count > 0) await links.nth((place + count) % count).click();
      return count > 0;
    });
    // Play keeps the last puzzle on show until the next is read.
    await this.page.waitForTimeout(100);
    return wasOpened;
  }

  /** Every board that Undo reaches, from the one on show and from each on the shelf. */
  async reachable() {
    const boards = new Set();
    await this.page.evaluate(shiftClock, 30 * DAY);
    const rows = await this.atShelf(() => this.page.locator(".shelf a").count());
    for (let row = 0; row <= rows; row++) {
      // A move makes its save the latest, so the last row is always one that is still to be seen.
      if (row > 0) await this.openRow(-1);
      for (boards.add(await this.board()); await button(this.page, "Undo").isEnabled(); ) {
        await button(this.page, "Undo").click();
        boards.add(await this.board());
      }
      await this.view.edits[0](this.page, 0);
    }
    return boards;
  }
}

const worksIn = (file) => Object.keys(JSON.parse(file).saves).map((key) => key.split(".")[2]);

function commandsFor(view) {
  const command = (title, run, check = () => true) => ({ check, run, toString: () => title });
  const canStore = (model) => !model.isFull;
  const choices = fc.nat(44);

  const edit = (choice) => command(`edit ${choice}`, (model, tab) => tab.edit(model.seen, choice));
  const undo = command("undo", async ({ seen }, tab) => {
    seen.of(await view.work(tab.page)).delete(await tab.board());
    await button(tab.page, "Undo").click({ force: true });
  });
  const follow = (choice) =>
    command(`follow ${choice}`, async (_, tab) => {
      await tab.page.evaluate((link) => location.assign(link), view.link(choice));
      await tab.page.waitForTimeout(100);
    });
  const open = (choice) => command(`open row ${choice}`, (_, tab) => tab.openRow(choice));
  const reload = command("reload", (_, tab) => tab.page.reload(), canStore);
  const fill = command("fill or free the storage", async (model, tab) => {
    model.isFull = !model.isFull;
    await tab.page.evaluate((isFull) => {
      window.setItem ??= Storage.prototype.setItem;
      Storage.prototype.setItem = isFull ? () => JSON.parse("full") : window.setItem;
    }, model.isFull);
    if (!model.isFull) await tab.edit(model.seen, 0);
  });

  /** The other device opens a file of this one's saves, goes on with some, and saves a file again. */
  const travel = ([days, edits]) =>
    command(`edit ${edits} on a device that is ${days} days ahead`, async (model, tab) => {
      const file = await tab.atShelf(() => tab.download());
      const prepare = (page) => page.addInitScript(shiftClock, days * DAY);
      const other = new Tab(await visit(view.link(0), { prepare }), view);
      await other.takeIn(file);
      await other.openRow(0);
      const seen = new Seen().add(model.seen);
      for (const choice of edits) await other.edit(seen, choice);
      model.files.push([await other.atShelf(() => other.download()), seen]);
      await other.page.context().close();
    });
  const takeIn = (choice) =>
    command(
      `open file ${choice}`,
      async (model, tab) => {
        const [file, seen] = model.files[choice % model.files.length];
        await tab.takeIn(file);
        model.seen.add(seen);
      },
      (model) => model.files.length > 0,
    );

  /** The work on show is left and forgotten. Another tab, which had it open too, may then go on. */
  const forget = ([choice, isReloaded, isRegretted]) =>
    command(
      `forget; edit ${choice} elsewhere${isReloaded ? " afresh" : ""}; regret: ${isRegretted}`,
      async (model, tab) => {
        const { page } = tab;
        await tab.edit(model.seen, 0);
        const [work, place] = [await view.work(page), await page.evaluate(() => history.state)];
        const other = new Tab(await page.context().newPage(), view);
        await other.page.addInitScript((place) => history.replaceState(place, ""), place);
        await other.page.goto(page.url());
        await other.board();
        const elsewhere = [1, 2].map(view.link).find((link) => !link.endsWith(work));
        await page.evaluate((link) => location.assign(link), `${elsewhere}&elsewhere`);
        await page.waitForTimeout(100);
        await tab.atShelf(async () => {
          const before = worksIn(await tab.download());
          await button(page, "Forget").first().click();
          const after = worksIn(await tab.download());
          const [gone] = before.filter((id) => !after.includes(id));
          const boards = new Seen([[gone, model.seen.of(gone)]]);
          model.seen.delete(gone);
          if (isReloaded) await other.page.reload();
          await other.edit(model.seen, choice);
          await other.page.close();
          if (!isRegretted) return;
          await page.waitForTimeout(100);
          while (await button(page, "Bring back").count())
            await button(page, "Bring back").first().click();
          model.seen.add(boards);
        });
      },
      canStore,
    );

  const trips = fc.tuple(fc.constantFrom(-3, 3), fc.array(choices, { minLength: 1, maxLength: 3 }));
  return [
    ...Array(4).fill(choices.map(edit)),
    ...[undo, reload, fill].map((one) => fc.constant(one)),
    choices.map(follow),
    choices.map(open),
    trips.map(travel),
    ...Array(2).fill(choices.map(takeIn)),
    fc.tuple(choices, fc.boolean(), fc.constantFrom(true, true, false)).map(forget),
  ];
}

for (const [name, view] of Object.entries(VIEWS)) {
  test(`nothing is lost by files, forgetting, typing or failing storage: ${name}`, async () => {
    const run = async (commands) => {
      const tab = new Tab(await visit(view.link(0), { reducedMotion: "reduce" }), view);
      const model = { seen: new Seen(), files: [], isFull: false };
      await tab.edit(model.seen, 0);
      await fc.asyncModelRun(() => ({ model, real: tab }), commands);
      const reached = await tab.reachable();
      const boards = [...model.seen.values()].flatMap((all) => [...all]);
      assert.deepEqual(
        boards.filter((board) => !reached.has(board)),
        [],
      );
      await tab.page.context().close();
    };
    const commands = fc.commands(commandsFor(view), { maxCommands: 30, size: "max" });
    await fc.assert(fc.asyncProperty(commands, run), {
      seed: Number(process.env.SEED ?? 2011),
      numRuns: 4,
      endOnFailure: true,
    });
  });
}
