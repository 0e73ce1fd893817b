/** Building and folding. */

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ask } from "./library.js";
import { address, button, nextFrame, painted, shows, tilefold, visit } from "./site.js";

const STILL = { reducedMotion: "reduce" };
const [YAW, PITCH] = [30, 32].map((degrees) => (degrees * Math.PI) / 180);
const stageOf = (page) => page.getByRole("application");
const slider = (page, name) => page.getByRole("slider", { name });

async function cellsOn(page) {
  await page.locator("main[aria-busy=false]").waitFor();
  const text = await page.getByLabel("Its cells").inputValue();
  return text.split(" ").map((cell) => cell.slice(1, -1).split(",").map(Number));
}

/** Where a point of the shape appears, worked out afresh for the camera of a new stage. */
async function onScreen(page, point) {
  const cells = await cellsOn(page);
  const along = (axis) => cells.map((cell) => cell[axis]);
  const middle = [0, 1, 2].map((axis) => along(axis).reduce((a, b) => a + b) / cells.length);
  const farthest = (cell) => Math.hypot(...cell.map((at, i) => Math.abs(at - middle[i]) + 0.5));
  const sides = [0, 1, 2].map((axis) => Math.max(...along(axis)) - Math.min(...along(axis)));
  const [reach, eye] = [
    Math.max(...cells.map(farthest)),
    1.5 + 1.75 * (sides[0] + sides[1] + sides[2]),
  ];
  const radius = Math.max(2.2, reach / Math.sqrt(1 - (reach / eye) ** 2));
  const [column, row, layer] = point.map((at, axis) => (at - middle[axis]) / radius);
  const turn = (u, v, by) => [
    u * Math.cos(by) - v * Math.sin(by),
    u * Math.sin(by) + v * Math.cos(by),
  ];
  const [right, depth] = turn(column, row, YAW);
  const [up, near] = turn(-layer, depth, PITCH);
  const { x, y, width, height } = await stageOf(page).boundingBox();
  const scale = (Math.min(width, height) / 2.12) * (6 / (6 - near));
  return [x + width / 2 + right * scale, y + height / 2 - up * scale];
}

test("the cross is built cube by cube, and folds", async () => {
  const page = await visit("#shape=0,0,0", STILL);
  await painted(page);
  const tap = async (point, verdict, options) => {
    await page.mouse.click(...(await onScreen(page, point)), options);
    await shows(page, verdict);
  };
  // Only the right, the near and the top faces are in sight, so it grows from its far ends.
  await tap([0.5, 0, 0], "this shape has 2");
  await tap([1.5, 0, 0], "this shape has 3");
  await tap([2.5, 0, 0], "this shape has 4");
  await tap([1, 0.5, 0], "this shape has 5");
  await tap([1, 0, -0.5], "this shape has 6");
  await tap([3, 0, -0.5], "this shape has 7");
  await tap([3, 0, -1.5], "this shape has 6", { button: "right" });
  await button(page, "Undo").click();
  await shows(page, "this shape has 7");
  await button(page, "Remove").click();
  await tap([3, 0, -1.5], "this shape has 6");
  await button(page, "Add").click();

  // Turned to show the other two faces of that cube.
  const { x, y, width, height } = await stageOf(page).boundingBox();
  const swing = async (across, down) => {
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + across / 0.009, y + height / 2 + down / 0.009);
    await page.mouse.up();
  };
  await swing(YAW - Math.PI, -PITCH);
  await page.mouse.click(x + width / 2 + height * 0.09, y + height / 2 + height * 0.09);
  await shows(page, "this shape has 7");
  await swing(0, -Math.PI / 2);
  await page.mouse.click(x + width / 2 + height * 0.09, y + height / 2);
  await shows(page, "Net 258 of the tesseract");

  const pictures = new Set();
  const changes = async () => {
    const count = pictures.size;
    assert.equal(pictures.add((await stageOf(page).screenshot()).toString("hex")).size, count + 1);
  };
  await changes();
  await slider(page, "Folded").fill("50");
  await changes();
  await button(page, "Fold").click();
  assert.equal(await slider(page, "Folded").inputValue(), "100");
  await changes();
  await slider(page, "y–w").fill("40");
  await changes();
  await stageOf(page).press("ArrowLeft");
  await changes();

  await shows(await visit(new URL(page.url()).hash), "Net 258 of the tesseract");
});

test("the play button folds by degrees, and pauses", async () => {
  const page = await visit("#fold");
  const folded = (test) => page.waitForFunction(test, undefined, { polling: 20 });
  await button(page, "Fold").click();
  await folded(() => document.querySelector("[type=range]").value > 0);
  await button(page, "Pause").click();
  assert((await slider(page, "Folded").inputValue()) < 100);
  await button(page, "Fold").click();
  await button(page, "Unfold").waitFor();
  assert.equal(await slider(page, "Folded").inputValue(), "100");
});

test("a pasted shape gets its verdict live, with the clash or the broken promise", async () => {
  const page = await visit("#net=1", STILL);
  const paste = async (text, verdict) => {
    await page.getByLabel("Its cells").fill(text);
    await shows(page, verdict);
  };
  await paste(
    "8 1 1 xxxxxxxx",
    "On 4 facets, more than one cube lands. That leaves 4 facets bare.",
  );
  await button(page, "Fold").click();
  const tags = await page.locator(".tags span").allTextContents();
  const named = (word) => new Set(tags.filter((tag) => tag.includes(word))).size;
  assert.deepEqual([named("clash"), named("bare")], [4, 4]);

  await paste("(0,0) (1,0) (2,0) (3,0) (0,1) (3,1)", "Two squares land on the same face.");
  await paste("(0,0,0) (1,0,0) (2,0,0) (3,0,0) (0,1,0) (2,1,0) (1,0,1) (3,0,1)", "On 2 facets");
  await paste("2 2 2 xx xx xx xx", "The red cubes are joined in a ring");
  assert(await slider(page, "Folded").isDisabled());
  await paste("9 1 1 xxxx.xxxx", "It is in pieces");
  await paste("3 3 4 ... .x", "line 1, column");
  await paste(
    `${tilefold(["convert", "--net", "900", "--dim", "5", "--json"])}`,
    "Net 900 of the 5-cube",
  );
  await shows(page, "There is no picture of this shape");
  await paste("(0,0,0) (2147483647,0,0)", "There is no picture of this shape: it is 2147483648");
  await paste("(0) (1) (2) (3)", "Net 1 of the square");

  await paste("(0,0) (0,1)", "this shape has 2");
  await button(page, "Undo").click();
  await shows(page, "Net 1 of the square");
  for (let step = 0; step < 8; step++) await page.keyboard.press("Control+z");
  await shows(page, "Net 1 of the tesseract");
  assert.equal((await cellsOn(page)).length, 8);
  assert(await button(page, "Undo").isDisabled());
});

test("the cube has 11 nets, and the gallery filters the command's 261", async () => {
  const page = await visit("#fold");
  await page.getByRole("link", { name: "Net 11" }).click();
  await shows(page, "Net 11 of the cube");
  assert.equal(await page.locator(".thumbnails a").count(), 11);

  const lines = `${tilefold(["nets", "identify", "--json"], tilefold(["nets", "list"]))}`;
  const nets = lines.trim().split("\n").map(JSON.parse);
  const lists = async (keep) => {
    const expected = nets.filter(keep).map(({ net }) => `Net ${net}`);
    await page
      .getByRole("status")
      .getByText(new RegExp(`^${expected.length} net`))
      .waitFor();
    assert.deepEqual(await page.locator(".thumbnails a").allTextContents(), expected);
  };
  await page.getByRole("link", { name: "Gallery" }).click();
  await lists(() => true);
  await page.getByRole("link", { name: "Net 200" }).click();
  await shows(page, "Net 200 of the tesseract");
  await page.goBack();
  await lists(() => true);
  const { y } = await page.getByRole("link", { name: "Net 200" }).boundingBox();
  assert(y > -200 && y < page.viewportSize().height, "the gallery keeps its place");
  await button(page, "2").click();
  await lists((net) => net.symmetry_order === 2);
  await button(page, "Chiral").click();
  await lists((net) => net.symmetry_order === 2 && net.chiral);
  await page.locator(".thumbnails a").first().click();
  await page.getByText("Details").click();
  await shows(page, "Symmetry order 2, chiral.");
  await page.goBack();
  await lists((net) => net.symmetry_order === 2 && net.chiral);
  await page.getByLabel("Go to net number").fill("147");
  await page.keyboard.press("Enter");
  await shows(page, "Net 147 of the tesseract");
});

test("downloads are the command's models, byte for byte", async (t) => {
  const page = await visit("#net=258");
  const downloads = async (label, name, options, input) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, label).click(),
    ]);
    assert.equal(download.suggestedFilename(), name);
    const own = `${await download.path()}-${name}`;
    t.after(() => rmSync(own, { force: true }));
    tilefold(["draw", "-o", own, ...options], input);
    assert(readFileSync(await download.path()).equals(readFileSync(own)), name);
  };
  const cells = JSON.stringify(await cellsOn(page));
  await downloads("STL to print", "tesseract-net-258.stl", [], cells);
  await downloads("GLB to watch", "tesseract-net-258.glb", [], cells);
  await button(page, "How it tiles space").click();
  await page.waitForURL(address("#net=258&tiling"));
  await shows(page, "The gold net");
  const tiling = tilefold(["nets", "tile", "--net", "258"]);
  await downloads("STL to print", "tesseract-net-258-tiling.stl", ["--clearance", "0.3"], tiling);
  await downloads("GLB to watch", "tesseract-net-258-tiling.glb", [], tiling);

  const nets = `${tilefold(["nets", "identify", "--json"], tilefold(["nets", "list"]))}`;
  const chiral = nets
    .trim()
    .split("\n")
    .map(JSON.parse)
    .find((net) => net.chiral);
  const mirrored = chiral.cells.map(([x, y, z]) => [y, x, z]);
  await page.goto(address(`#shape=${mirrored.join(";")}`));
  await shows(page, `Net ${chiral.net} of`);
  const name = `tesseract-net-${chiral.net}-mirrored.stl`;
  await downloads("STL to print", name, [], JSON.stringify(mirrored));
});

test("a shape has the cells and the facets that `explain` gives it", () => {
  const input =
    "8 1 1 xxxxxxxx\n1 1 8 x x x x x x x x\n3 3 4 ... .x. ... .x. xxx .x. ... .x. ... ... .x. ...";
  const explained = `${tilefold(["explain", "--json"], input)}`.trim().split("\n").map(JSON.parse);
  assert.equal(explained.length, 3);
  for (const { cells, facets, clashes, bare } of explained) {
    const shown = ask("examine", { cells: cells.join(";") });
    assert.deepEqual([shown.cells, shown.folding], [cells, { facets, clashes, bare }]);
  }
});

test("a picked facet singles out the cells that the command lands on it", async (t) => {
  const cells = "0,0,0;1,0,0;2,0,0;3,0,0;4,0,0;1,1,0;2,0,1;1,0,-1";
  const [file, link] = [join(tmpdir(), `near-miss-${process.pid}.svg`), `#shape=${cells}`];
  t.after(() => rmSync(file));
  tilefold(["draw", "-o", file], link);
  const [, shared, bare] = readFileSync(file, "utf8").match(/a clash on (..); nothing on (..)/);
  const countFaces = () => {
    const pen = CanvasRenderingContext2D.prototype;
    const { clearRect, fill } = pen;
    pen.clearRect = function (...box) {
      this.canvas.dense = 0;
      clearRect.call(this, ...box);
    };
    pen.fill = function () {
      this.canvas.dense += this.globalAlpha > 0.45;
      fill.call(this);
    };
  };
  const page = await visit(link, { ...STILL, prepare: (page) => page.addInitScript(countFaces) });
  await painted(page);
  const denseFaces = () => page.locator("canvas").evaluate(({ dense }) => dense);

  await button(page, `${shared} ×2`).click();
  await shows(page, `The cells (0,0,0) (4,0,0) land on ${shared}.`);
  assert.equal(await denseFaces(), 12);
  await button(page, "Fold").click();
  await button(page, `${bare} is bare`).click();
  await shows(page, `No cell lands on ${bare}.`);
  assert.equal(await denseFaces(), 6);
  await button(page, `clash on ${shared}`).click();
  await button(page, `${shared} ×2`).and(page.locator("[aria-pressed=true]")).waitFor();
  assert.equal(await denseFaces(), 12);
  await page.keyboard.press("Escape");
  await stageOf(page).click();
  await shows(page, /lands? on [−+][xyzw]\./);
});

async function pictureOn(page) {
  await painted(page);
  await nextFrame(page);
  return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
}

test("a link gives the same picture, whatever was turned before it", async () => {
  for (const ending of ["", "&tiling"]) {
    const fresh = await pictureOn(await visit(`#net=8${ending}`, STILL));
    const page = await visit(`#net=7${ending}`, STILL);
    await stageOf(page).press("ArrowLeft");
    await stageOf(page).press("+");
    await slider(page, ending ? "Pull apart" : "x–w").fill("60");
    await page.getByRole("link", { name: "Next net" }).click();
    await shows(page, "Net 8 of");
    assert((await pictureOn(page)) === fresh, ending);
  }
});

test("a tiling opens with all of its gold net in sight", async () => {
  const goldOn = async (page) => {
    await pictureOn(page);
    return page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const isGold = (at) =>
        Math.abs(data[at + 1] / data[at] - 201 / 246) +
          Math.abs(data[at + 2] / data[at] - 69 / 246) <
        0.02;
      return data.filter((_, at) => at % 4 === 0 && isGold(at)).length;
    });
  };
  for (const net of [1, 54, 150, 258]) {
    const page = await visit(`#net=${net}&tiling`, STILL);
    const among = await goldOn(page);
    assert((await slider(page, "Copies").inputValue()) >= 8);
    await slider(page, "Copies").fill("1");
    assert(among > 0.9 * (await goldOn(page)), `net ${net}`);
  }
});

test("at full screen there is only the stage, and a click points without building", async () => {
  const page = await visit("#shape=0,0,0;1,0,0;2,0,0", STILL);
  await button(page, "Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  const before = await pictureOn(page);
  assert((await stageOf(page).boundingBox()).height > 0.85 * page.viewportSize().height);
  assert.equal(await page.getByRole("link").count(), 0);
  await stageOf(page).click();
  assert((await pictureOn(page)) !== before);
  await button(page, "Leave full screen").click();
  await page.waitForFunction(() => !document.fullscreenElement);
  assert.equal((await cellsOn(page)).length, 3);
});
