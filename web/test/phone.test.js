/** Small screens and fingers. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { cell, EXAMPLE, LOOSE, PUZZLE, swipe, write } from "./board.js";
import { button, painted, SMALL_SCREENS, shows, tilefold, visit, WEB } from "./site.js";

const historyIn = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .map(JSON.parse)
      .map(({ done, changes }) => [done, changes]),
  );

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function assertAllInView(page, name) {
  await page.screenshot({ path: join(WEB, "screenshots", `${name}.png`), animations: "disabled" });
  const faults = await page.evaluate(() => {
    const parts = document.querySelectorAll(
      ".board, .keypad, .tray, main :is(button, select), .words :not(.set .aside)",
    );
    const hidden = [...parts].filter((part) => {
      const { top, bottom, right } = part.getBoundingClientRect();
      const frame = part.closest(".words, .speech")?.getBoundingClientRect().bottom ?? Infinity;
      return top < -1 || bottom > Math.min(innerHeight, frame) + 1 || right > innerWidth;
    });
    const tray = document.querySelector("main:not(.set) .tray");
    if (tray && !tray.checkVisibility({ visibilityProperty: true })) hidden.push(tray);
    const small = [...document.querySelectorAll(".keypad button")].filter(
      (key) => Math.min(key.offsetWidth, key.offsetHeight) < 44,
    );
    return [...hidden, ...small].map((part) => part.outerHTML.slice(0, 80));
  });
  assert.deepEqual(faults, [], name);
}

for (const screen of SMALL_SCREENS) {
  for (const locale of ["en", "uk"]) {
    const setting = `${screen.viewport.width}-${locale}`;
    const either = (english, ukrainian) => (locale === "uk" ? ukrainian : english);

    test(`the guide and a whole puzzle are played by touch, with all in view: ${setting}`, async () => {
      const page = await visit(PUZZLE, { ...screen, locale, reducedMotion: "reduce" });
      const see = async (state, ...texts) => {
        await shows(page, either(...texts));
        await assertAllInView(page, `${setting}-${state}`);
      };
      const put = async (name, digit) => {
        await cell(page, name).tap();
        await button(page, digit).tap();
      };
      const press = (...names) => button(page, either(...names)).tap();
      await see("1-rules", "Fill every row", "Заповніть поле");
      await page.getByRole("link", { name: either("Learn to play", "Навчитися") }).tap();
      await see("2-guide", "Row A lacks", "У рядку A бракує");
      await put("A1", "8");
      await see("3-join", "Drag from A1", "Проведіть від A1");
      await swipe(page, "A1", "B1");
      await put("B1", "6");
      await see("4-tray", "Row B has", "рядку B повторюється");
      await button(page, "3").tap();
      await shows(page, either("Step 5", "Крок 5"));
      await press("Hint", "Підказка");
      await press("Close", "Закрити");
      await page.getByRole("link", { name: either("Skip", "Пропустити") }).tap();
      await page.waitForURL(/#puzzle=/);
      assert.deepEqual(await historyIn(page), []);

      await page.evaluate((to) => location.assign(to), PUZZLE);
      await shows(page, either("26 left", "лишилося 26"));
      await button(page, "7").tap();
      await see("5-no-cell", "Tap an empty cell first", "Спершу виберіть");
      await put("A4", "7");
      await see("6-clash", "Row A has", "рядку A повторюється");
      await press("Undo", "Скасувати хід");
      await press("Hint", "Підказка");
      await press("Which idea?", "Яка ідея?");
      await press("Show the move", "Показати хід");
      await see("7-hint", "Make the move", "Зробити хід");
      await press("Explain", "Розбір");
      await page.getByRole("slider").fill("35");
      await assertAllInView(page, `${setting}-8-explain`);
      await press("Back to my game", "Повернутися до гри");

      const { grid, layout } = JSON.parse(tilefold(["solve", "--json"], EXAMPLE));
      const digitOf = (name) => grid[name.charCodeAt(0) - 65][name[1] - 1];
      for (const [index, halves] of layout.entries()) {
        if ((await cell(page, halves[0]).textContent()).match(/^..: \d/)) continue;
        for (const half of halves) await put(half, digitOf(half));
        await swipe(page, ...halves);
        if (index === 20) await assertAllInView(page, `${setting}-9-playing`);
      }
      await see("10-solved", "Solved!", "Розв'язано");
    });

    test(`a puzzle is set by touch, with all in view: ${setting}`, async () => {
      const page = await visit("#set", { ...screen, locale });
      const see = async (state, ...texts) => {
        await shows(page, either(...texts));
        await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
        await assertAllInView(page, `${setting}-set-${state}`);
      };
      await see("1-empty", "about ten", "близько десяти");
      const edges = "A1-A2 A8-A9 I1-I2 I8-I9 C3-C4 C6-C7 G3-G4 G6-G7 D2-E2 D8-E8 A5-B5 H5-I5";
      for (const edge of edges.split(" ")) await swipe(page, ...edge.split("-"));
      await see("2-open", "open: 24", "24");
      await button(page, either("Complete", "Доповнити")).tap();
      await see("3-complete", "blue digits", "Сині цифри");
      await page.evaluate((to) => location.assign(to), LOOSE);
      await page.locator(".fixes [aria-disabled=false]").nth(4).waitFor();
      await see("4-fixes", "Any one of these", "доміно");
    });

    test(`what Open finds is in view: ${setting}`, async () => {
      const page = await visit(PUZZLE, { ...screen, locale });
      await button(page, either("Open", "Відкрити")).tap();
      for (const [text, part] of [
        ["1\n6 B2 1 J3", "dialog mark"],
        [`${EXAMPLE}\n`.repeat(40), "dialog li:first-child a"],
      ]) {
        await page.getByRole("textbox").fill(text);
        await button(page, either("Open this text", "Відкрити цей текст")).tap();
        const { y, height } = await page.locator(part).boundingBox();
        assert(y > 0 && y + height < screen.viewport.height - 8, part);
      }
    });

    test(`many clashes do not push Fold sideways: ${setting}`, async () => {
      const row = Array.from({ length: 8 }, (_, x) => [x, 0, 0]).join(";");
      const page = await visit(`#shape=${row}`, { ...screen, locale, reducedMotion: "reduce" });
      await painted(page);
      await page.getByRole("slider").first().fill("100");
      await page.screenshot({ path: join(WEB, "screenshots", `${setting}-11-fold.png`) });
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        screen.viewport.width,
      );
      assert((await page.getByRole("application").boundingBox()).height >= 260);
      const tags = await page
        .locator(".tags span")
        .evaluateAll((all) => all.map((tag) => tag.getBoundingClientRect().toJSON()));
      assert(tags.every(({ width }) => width > 20));
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      assert.equal(tags.flatMap((a) => tags.filter((b) => meet(a, b))).length, 8);
    });
  }

  test(`tapping again and again for help never changes the game: ${screen.viewport.width}`, async () => {
    const page = await visit(PUZZLE, screen);
    const hammer = async (name) => {
      const [before, spot] = [await historyIn(page), await middleOf(button(page, name))];
      for (let taps = 0; taps < 6; taps++) {
        await page.touchscreen.tap(...spot);
        await page.waitForFunction(() => document.querySelector("section[aria-live] h2"));
        assert.equal(
          (await page.evaluate(
            (at) =>
              document
                .elementFromPoint(...at)
                .closest("button")
                ?.textContent.match(/Remove|Undo|Make/),
            spot,
          )) ?? null,
          null,
        );
      }
      assert.deepEqual(await historyIn(page), before, name);
    };
    await write(page, "A1", "8");
    await hammer("Hint");
    await button(page, "Close").tap();
    await button(page, "Hint").tap();
    await hammer("Which idea?");
    await write(page, "A4", "9");
    await write(page, "B1", "3");
    await hammer("Find my mistake");
    await button(page, "Close").tap();
    await hammer("Hint");
  });
}
