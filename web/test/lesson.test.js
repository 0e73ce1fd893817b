/** The lesson and the quiz. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ask } from "./library.js";
import { address, button, painted, SMALL_SCREENS, shows, tilefold, visit, WEB } from "./site.js";

const STILL = { reducedMotion: "reduce" };

async function assertFits(page, name) {
  await painted(page);
  await page.screenshot({ path: join(WEB, "screenshots", `${name}.png`) });
  const spare = await page.evaluate(() =>
    [document.documentElement, document.querySelector(".telling")].flatMap((part) => [
      part.clientHeight - part.scrollHeight,
      part.clientWidth - part.scrollWidth,
    ]),
  );
  assert(
    spare.every((pixels) => pixels >= -1),
    `${name}: ${spare}`,
  );
}

for (const screen of SMALL_SCREENS) {
  for (const locale of ["en", "uk"]) {
    const setting = `${screen.viewport.width}-${locale}`;
    const either = (english, ukrainian) => (locale === "uk" ? ukrainian : english);

    test(`the lesson leads to a quiz, by touch, with all in view: ${setting}`, async () => {
      const page = await visit("#fold", { ...screen, ...STILL, locale });
      await page.getByRole("link", { name: either("What is a tesseract?", "Що таке") }).tap();
      for (let step = 1; step <= 8; step++) {
        await shows(page, either(`${step} of 8`, `${step} з 8`));
        if (step !== 5 && step !== 6) await button(page, either("Fold", "Скласти")).tap();
        await assertFits(page, `${setting}-lesson-${step}`);
        // Each near miss has one clash and one bare facet, and no net has either.
        assert.equal(await page.locator(".tags button").count(), step === 3 || step === 7 ? 2 : 0);
        if (step < 8) await button(page, either("Next", "Далі")).tap();
      }
      await page.getByRole("link", { name: either("Quiz: cubes", "Вікторина: кубики") }).tap();
      await page.waitForURL(/#quiz=\d+$/);
      await shows(page, either("Guess first", "Спершу дайте"));
      await assertFits(page, `${setting}-quiz-1`);
      await button(page, either("It folds", "Складеться")).tap();
      await shows(page, "90°");
      await assertFits(page, `${setting}-quiz-2`);
    });
  }
}

test("a quiz tells nothing before the guess, outlives a reload, and is scored as the command judges", async () => {
  const shapes = ask("quiz", { cube: "3", number: "2011" }).map(({ cells }) =>
    JSON.stringify(cells),
  );
  const verdicts = `${tilefold(["solve"], shapes.join("\n"))}`.trim().split("\n");
  const page = await visit("#quiz=2011&dim=3", STILL);
  const colourfulness = () =>
    page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const isBright = (at) => data[at + 3] > 200 && Math.abs(data[at] - data[at + 2]) > 40;
      return data.filter((_, at) => at % 4 === 0 && isBright(at)).length;
    });
  for (const [place, verdict] of verdicts.entries()) {
    if (place === 4) await page.reload();
    await shows(page, `question ${place + 1} of 8`);
    await painted(page);
    assert.deepEqual([await colourfulness(), await page.locator(".tags button").count()], [0, 0]);
    assert(await button(page, "Fold").isDisabled());
    await button(page, "It folds").click();
    await shows(page, verdict === "Yes" ? "Right: it folds." : "In fact, it does not fold.");
    assert((await colourfulness()) > 0);
    await button(page, "Next").click();
  }
  await shows(page, `You got ${verdicts.filter((verdict) => verdict === "Yes").length} of 8 right`);
  await shows(page, "tilefold draw --quiz 2011 --dim 3 -o quiz.pdf");
  await page.screenshot({ path: join(WEB, "screenshots", "quiz-score.png") });
  await button(page, "Start again").click();
  await shows(page, "question 1 of 8");
  await page.goto(address("#quiz=<b>"));
  await shows(page, "The number of a quiz is a whole number");
});

test("the stored links of quizzes give the same questions, and those of the lesson open", async () => {
  const stored = JSON.parse(readFileSync(join(WEB, "test", "stored", "lesson-links-1.json")));
  const page = await visit("#gallery", STILL);
  for (const [link, expected] of Object.entries(stored)) {
    await page.goto(address(link));
    if (typeof expected === "string") {
      await shows(page, expected);
      continue;
    }
    await shows(page, `Quiz ${link.match(/\d+/)}, question 1`);
    for (const _ of expected)
      for (const name of ["It folds", "Next"]) await button(page, name).click();
    await shows(page, "You got");
    const links = await page
      .locator(".thumbnails a")
      .evaluateAll((all) => all.map(({ hash }) => hash));
    assert.deepEqual(links, expected);
  }
});

test("a teacher types each link after the last, and presents with a remote", async () => {
  const page = await visit("#quiz=1&dim=3", { ...STILL, viewport: { width: 1280, height: 720 } });
  await shows(page, "question 1 of 8");
  await page.keyboard.press("PageDown");
  await button(page, "Full screen").click();
  await button(page, "It folds").click();
  await page.keyboard.press("PageDown");
  await shows(page, "question 2 of 8");
  await page.keyboard.press("PageUp");
  await shows(page, "Right: it folds.");
  await assertFits(page, "projected-quiz");

  await page.goto(`${page.url()}#lesson=2`);
  await shows(page, "2 of 8");
  assert.equal(new URL(page.url()).hash, "#lesson=2");
  // The full screen lasts from the quiz.
  await button(page, "Leave full screen").waitFor();
  for (let step = 3; step <= 8; step++) {
    // The first press plays the fold, except at the step that only asks the class to look.
    if (step !== 6) {
      await page.keyboard.press("PageDown");
      await shows(page, step === 7 ? /^0°/ : "90°");
    }
    await page.keyboard.press(step % 2 ? "PageDown" : "ArrowRight");
    await shows(page, `${step} of 8`);
    await assertFits(page, `projected-lesson-${step}`);
  }
  for (const text of ["90°", "question 1 of 8"]) {
    await page.keyboard.press("PageDown");
    await shows(page, text);
  }
  assert(await page.locator("header").isHidden());
});

test("in the lesson, a near miss has its net's colours, but for the one that is bare", async () => {
  const page = await visit("#lesson=3", STILL);
  await shows(page, "3 of 8");
  await painted(page);
  const [net, nearMiss] = await page.locator("canvas").evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const lefts = new Map();
      for (const [at, colour] of new Uint32Array(data.buffer).entries())
        if (colour >>> 24 === 255)
          (lefts.get(colour) ?? lefts.set(colour, []).get(colour)).push(at % canvas.width);
      const squares = [...lefts].filter(([, xs]) => xs.length > 500);
      const left = (xs) => xs.reduce((least, x) => Math.min(least, x));
      return squares.sort((a, b) => left(a[1]) - left(b[1])).map(([colour]) => colour);
    }),
  );
  assert.deepEqual([net.length, nearMiss.length], [6, 5]);
  assert.deepEqual(
    nearMiss,
    net.filter((colour) => nearMiss.includes(colour)),
  );
});

test("a remote alone answers a quiz, goes back from its score, and starts again", async () => {
  const shapes = ask("quiz", { cube: "4", number: "1" });
  const page = await visit("#quiz=1", { ...STILL, viewport: { width: 1280, height: 720 } });
  const press = async (key, text) => {
    await page.keyboard.press(key);
    await shows(page, text);
  };
  await button(page, "Full screen").click();
  for (const [place, { is_net }] of shapes.entries()) {
    // A click on the shape does not take the arrows away.
    await page.getByRole("application").click({ position: { x: 300, y: 30 } });
    await press(is_net ? "ArrowUp" : "ArrowDown", "Right: it");
    await press("ArrowUp", /^0°/);
    await press("PageDown", place < 7 ? `question ${place + 2}` : "You got 8 of 8");
  }
  await page.screenshot({ path: join(WEB, "screenshots", "projected-score.png") });
  await press("PageUp", "question 8");
  await press("ArrowRight", "You got 8 of 8");
  await press("PageDown", "question 1");
  await press("PageUp", "You got 8 of 8");
  await press("ArrowUp", "Quiz 1, question 1");
  await shows(page, "Guess first");
  assert(await page.locator("header").isHidden());
});

test("a quiz starts again at any question, and whenever its link is followed", async () => {
  const page = await visit("#quiz=1", STILL);
  const rehearse = async () => {
    for (const name of ["It folds", "Next", "It folds", "Next"]) await button(page, name).click();
    await shows(page, "question 3");
  };
  await rehearse();
  await button(page, "Start again").click();
  await shows(page, "question 1");
  await rehearse();
  await page.goto(address("#lesson"));
  await page.goto(address("#quiz=1"));
  await shows(page, "question 1");
});

test("the cube's nets fill a projector's screen", async () => {
  const page = await visit("#fold", { viewport: { width: 1280, height: 720 } });
  await page.getByRole("link", { name: "Show them large" }).click();
  await button(page, "Full screen").click();
  await shows(page, "Net 11");
  const boxes = await page
    .locator(".thumbnail")
    .evaluateAll((all) => all.map((net) => net.getBoundingClientRect().toJSON()));
  assert.equal(boxes.filter(({ width, bottom }) => width > 170 && bottom < 720).length, 11);
  await page.screenshot({ path: join(WEB, "screenshots", "projected-nets.png") });
});
