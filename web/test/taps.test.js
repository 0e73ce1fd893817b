/** Held and double taps on every control, on each small screen. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, EXAMPLE, LOOSE, PUZZLE, pointOf, reads, write } from "./board.js";
import { address, button, nextFrame, SMALL_SCREENS, shows, tilefold, visit } from "./site.js";

const CONTROLS =
  "a, button, label.button, input:not(.unseen), select, textarea, summary, td, [role=application]";

/** A game that is solved, and an earlier one that could be forgotten. */
function saves() {
  const { steps } = JSON.parse(tilefold(["explain", "--json"], EXAMPLE));
  const add = steps.flatMap(({ effects }) => effects).filter((move) => "=-".includes(move[2]));
  const save = (puzzle, changes) => [
    `tilefold.game.${puzzle}`,
    JSON.stringify({ version: 1, puzzle, grade: "hard", playedAt: 1, changes, done: 1 }),
  ];
  return [
    save(EXAMPLE, [{ add, remove: [] }]),
    save("sd1-G2D2C6I8E1G5E3G9A8-0", [{ add: ["A1=3"], remove: [] }]),
  ];
}

const press =
  (...names) =>
  async (page) => {
    for (const name of names) await button(page, name).tap();
  };
const mistaken = async (page) => {
  await write(page, "A4", "9");
  await press("Find my mistake")(page);
};

/** Each screen: its link, what leads on to it, and the part whose controls no earlier one has. */
const SCREENS = {
  rules: { link: PUZZLE, part: "body" },
  notice: { link: PUZZLE, enter: press("Join"), part: ".board" },
  guide: { link: "#guide", part: ".speech" },
  where: { link: PUZZLE, enter: press("Hint"), part: ".speech" },
  move: { link: PUZZLE, enter: press("Hint", "Which idea?", "Show the move"), part: ".speech" },
  mistake: { link: PUZZLE, enter: mistaken, part: ".speech" },
  explanation: { link: PUZZLE, enter: press("Explain"), part: ".speech" },
  solved: { link: PUZZLE, hasSaves: true, part: ".speech" },
  new: { link: PUZZLE, hasSaves: true, enter: press("New"), part: "dialog" },
  help: { link: PUZZLE, enter: press("How to play"), part: "dialog" },
  open: { link: PUZZLE, enter: press("Open"), part: "dialog" },
  set: { link: LOOSE, part: "main" },
  drafts: { link: LOOSE, enter: press("Drafts"), part: "dialog" },
  fold: { link: "#net=258", part: "main" },
  lesson: { link: "#lesson=7", part: "main" },
  quiz: { link: "#quiz=1&dim=3", part: "main" },
  gallery: { link: "#gallery", part: ".filters" },
};

/** Counts the calls to the library that are under way, and the taps that reach the page. */
function watch() {
  const { postMessage } = Worker.prototype;
  window.busy = new Set();
  Worker.prototype.postMessage = function (request) {
    if (request.call) busy.add(this);
    this.addEventListener("message", () => busy.delete(this), { once: true });
    postMessage.call(this, request);
  };
  const { terminate } = Worker.prototype;
  Worker.prototype.terminate = function () {
    busy.delete(this);
    terminate.call(this);
  };
  Element.prototype.requestFullscreen = undefined;
  window.print = () => {};
  window.heard = 0;
  for (const type of ["pointerdown", "click"]) {
    document.addEventListener(type, () => heard++, { capture: true });
  }
  // The browser's own lists and choosers would take the next tap.
  document.addEventListener("mousedown", (e) => e.target.matches("select") && e.preventDefault());
  document.addEventListener("click", (e) => e.target.type === "file" && e.preventDefault());
}

function settle(page) {
  return page.evaluate(async () => {
    // Effects run a frame late, and may ask the library again.
    for (let calm = 0; calm < 3; calm = busy.size ? 0 : calm + 1) {
      await new Promise(requestAnimationFrame);
    }
  });
}

const placesOf = (page) =>
  page.evaluate(
    (controls) =>
      [...document.querySelectorAll(controls)].map((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return `${one.title || one.ariaLabel || one.localName} ${[x, y, width, height]}`;
      }),
    CONTROLS,
  );

/** Scrolls to a control and gives its middle. Of many that are alike, only a few are counted. */
function aimAt([part, controls, index]) {
  const isSample =
    "td:is([data-cell=A1], [data-cell=E4]), li:first-child *, .keypad > :first-child";
  const control = [...document.querySelectorAll(`${part} :is(${controls})`)]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .filter((one) => one.matches(isSample) || !one.matches("td, li *, .keypad *"))[index];
  if (!control) return undefined;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = { x: x + width / 2, y: y + height / 2 };
  const under = () => document.elementFromPoint(spot.x, spot.y)?.closest(controls);
  const [first, text] = [under(), under()?.textContent];
  if (!first) throw new Error(`nothing can be tapped at ${control.outerHTML}`);
  window.isStillThere = () => under() === first && first.textContent === text;
  return { spot, name: control.outerHTML.slice(0, 120) };
}

for (const screen of SMALL_SCREENS) {
  test(`a held tap moves nothing, and what it brings up ignores a second: ${screen.viewport.width}`, async () => {
    const prepare = (page) => page.addInitScript(watch);
    const page = await visit("#gallery", { ...screen, prepare, reducedMotion: "reduce" });
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    const stored = saves();
    let replaced = 0;

    for (const [title, { link, enter, hasSaves, part }] of Object.entries(SCREENS)) {
      let start;
      for (let index = 0; ; index++) {
        if (start === undefined || start !== (await page.evaluate(() => document.body.innerHTML))) {
          await page.keyboard.press("Escape");
          await page.evaluate(
            (saves) => {
              localStorage.clear();
              sessionStorage.clear();
              for (const save of saves) localStorage.setItem(...save);
              location.assign("#puzzle=none");
            },
            hasSaves ? stored : [],
          );
          await page.locator(".failure").waitFor();
          await page.goto(address(link));
          await page.locator("main:not(.failure) h1").waitFor();
          await settle(page);
          await enter?.(page);
          await settle(page);
          start = await page.evaluate(() => document.body.innerHTML);
        }
        const aim = await page.evaluate(aimAt, [part, CONTROLS, index]);
        assert(aim || index > 0, `${title} has no controls`);
        if (!aim) break;
        const name = `${title}: ${aim.name}`;

        const before = await placesOf(page);
        await touch("touchStart", aim.spot);
        await settle(page);
        assert.deepEqual(await placesOf(page), before, name);
        await touch("touchEnd");
        await settle(page);

        if (await page.evaluate(() => isStillThere())) continue;
        replaced++;
        await page.evaluate(() => Object.assign(window, { heard: 0, tapGap: 150 }).heard);
        await page.touchscreen.tap(aim.spot.x, aim.spot.y);
        await nextFrame(page);
        assert.equal(
          await page.evaluate(() => Object.assign(window, { tapGap: 1000 }).heard),
          0,
          name,
        );
      }
    }
    assert(replaced > 20, `only ${replaced} controls gave way to others`);
  });
}

test("a double click on Play another forgets no game", async () => {
  const page = await visit("#gallery");
  await page.evaluate((saves) => saves.map((save) => localStorage.setItem(...save)), saves());
  await page.goto(address(PUZZLE));
  await button(page, "Play another").click();
  const { x, y, width, height } = await button(page, "Forget").boundingBox();
  await page.keyboard.press("Escape");
  // It is put just where Forget will come up, as it is on some screens.
  await button(page, "Play another").evaluate(
    ({ style }, [left, top]) => Object.assign(style, { position: "fixed", zIndex: 1, left, top }),
    [`${x}px`, `${y}px`],
  );
  await page.locator(".speech").evaluate(({ style }) => style.setProperty("contain", "none"));
  await page.evaluate(() => Object.assign(window, { tapGap: 150 }).tapGap);
  await page.mouse.click(5, 5);
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await shows(page, "Your earlier games");
  assert.equal(await page.evaluate(() => localStorage.length), 2);
});

test("quick taps on controls that stay are all taken", async () => {
  const page = await visit(PUZZLE, SMALL_SCREENS[0]);
  await page.evaluate(() => Object.assign(window, { tapGap: 150 }).tapGap);
  await page.touchscreen.tap(...(await pointOf(page, "A4", 0.4)));
  await page.touchscreen.tap(...(await pointOf(page, "A5", -0.3)));
  for (const name of ["4", "3", "6", "Undo", "Undo"]) await button(page, name).tap();
  await reads(page, "A5: 4");
  assert.equal(await cell(page, "A4").textContent(), "A4: empty");
});

test("a double tap saves a file once", async () => {
  for (const [link, names] of [
    ["#net=258", ["STL to print"]],
    ["#net=258", ["GLB to watch"]],
    [LOOSE, ["As text", "Download"]],
    [LOOSE, ["Drafts", "Save all to a file"]],
  ]) {
    const prepare = (page) => page.addInitScript(watch);
    const page = await visit(link, { ...SMALL_SCREENS[0], prepare });
    await page.evaluate(() => {
      window.saved = 0;
      HTMLAnchorElement.prototype.click = () => saved++;
    });
    const save = async (tapGap) => {
      await page.evaluate((tapGap) => Object.assign(window, { tapGap }).tapGap, tapGap);
      await press(names.at(-1))(page);
      await settle(page);
      return page.evaluate(() => saved);
    };
    await press(...names.slice(0, -1))(page);
    assert.deepEqual([await save(1000), await save(150), await save(1000)], [1, 1, 2], `${names}`);
  }
});
