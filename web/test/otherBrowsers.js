/** The main jobs in Firefox and WebKit, hosted and from disk. See `docs/architecture.md`. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { LOOSE, PUZZLE } from "./board.js";
import { address, host, ON_DISK, WEB } from "./server.js";

const PATIENCE_MS = 30_000;
const BROWSERS = {
  firefox: ["geckodriver", { browserName: "firefox" }],
  webkit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

async function start(t, program, capabilities) {
  const port = await findFreePort("127.0.0.1");
  const server = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  let driver;
  t.after(() => Promise.resolve(driver?.quit()).finally(() => server.kill()));
  await waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MS);
  driver = await new Builder()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities(capabilities)
    .build();
  t.diagnostic(`version ${(await driver.getCapabilities()).getBrowserVersion()}`);
  await driver.manage().setTimeouts({ implicit: PATIENCE_MS, script: PATIENCE_MS });
  await driver.manage().window().setRect({ width: 1200, height: 900 });
  return driver;
}

for (const [name, [program, capabilities]] of Object.entries(BROWSERS)) {
  for (const [place, at] of Object.entries({ hosted: address(), disk: ON_DISK })) {
    test(`${name}, ${place}`, async (t) => {
      const driver = await start(t, program, capabilities);
      const shows = (text) => driver.findElement(By.xpath(`//main//*[contains(., "${text}")]`));
      const press = async (text) => {
        // Or it could be taken for the second half of a double click.
        await driver.sleep(500);
        const path = `//*[self::button or self::a][normalize-space() = "${text}"]`;
        await driver.findElement(By.xpath(path)).click();
      };
      const cell = (named) => driver.findElement(By.css(`[data-cell="${named}"]`));
      const look = async (state) => {
        mkdirSync(join(WEB, "screenshots"), { recursive: true });
        writeFileSync(
          join(WEB, "screenshots", `${name}-${place}-${state}.png`),
          await driver.takeScreenshot(),
          "base64",
        );
      };

      await driver.get(at + PUZZLE);
      await cell("A1").click();
      await press("8");
      const [from, to] = [await cell("A1"), await cell("B1")];
      await driver
        .actions()
        .move({ origin: from })
        .press()
        .move({ origin: to })
        .release()
        .perform();
      await shows("A1: 8, joined to B1");
      await cell("A4").click();
      await driver.actions().keyDown(Key.SHIFT).sendKeys("4").keyUp(Key.SHIFT).perform();
      await shows("A4: empty, pencil marks 4");
      await driver.navigate().refresh();
      await shows("A1: 8, joined to B1");
      await press("Hint");
      await press("Which idea?");
      await look("play");
      await driver.manage().window().setRect({ width: 500, height: 760 });
      await look("narrow");
      await driver.manage().window().setRect({ width: 1200, height: 900 });
      await press("New");
      await driver.findElement(By.xpath('//button[strong = "Expert"]')).click();
      await shows("expert");
      await press("Explain");
      await shows("1 of");
      for (let found = false; !found; ) {
        await driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
        found = await driver.executeScript(
          "return /But then|The end/.test(document.body.innerText)",
        );
      }
      await look("what-if");

      await driver.get(at + LOOSE);
      await driver.findElement(By.css(".fixes [aria-disabled=false]")).click();
      await shows("It has one solution");
      await driver.navigate().refresh();
      await press("Undo");
      await shows("It has several solutions");
      await look("set");

      await driver.get(`${at}#quiz=1`);
      await shows("Guess first");
      await driver.actions().sendKeys(Key.ARROW_UP).perform();
      await shows("Right: it folds.");
      await look("quiz");

      await driver.get(`${at}#net=258`);
      await press("Start from one cube");
      await shows("this shape has 1");
      await press("Undo");
      await shows("Net 258");
      const field = await driver.findElement(By.css("textarea"));
      await field.sendKeys(" (1,1,4)");
      await shows("this shape has 9");
      await press("Undo");
      await shows("Net 258");
      await driver.findElement(By.css(".player")).click();
      await shows("90°");
      await look("fold");
      await driver.executeScript(() => {
        HTMLAnchorElement.prototype.click = () => {};
        const { createObjectURL } = URL;
        window.made = new Promise((resolve) => {
          URL.createObjectURL = (file) => {
            if (!file.type) resolve(file.slice(0, 4).text());
            return createObjectURL(file);
          };
        });
      });
      await press("GLB to watch");
      assert.equal(await driver.executeScript("return window.made"), "glTF");
      await press("How it tiles space");
      await shows("The gold net");
      await look("tiling");
      await driver.findElement(By.css("select")).sendKeys(Key.ARROW_DOWN);
      await shows("Золота розгортка");

      if (place === "disk") return;
      await driver.executeScript("return navigator.serviceWorker.ready.then(() => {})");
      host.isUp = false;
      t.after(() => Object.assign(host, { isUp: true }));
      // Firefox's driver reloads as Shift does, past the service worker.
      await driver.get("about:blank");
      await driver.get(`${at}#net=258&tiling`);
      await shows("Золота розгортка");
    });
  }
}
