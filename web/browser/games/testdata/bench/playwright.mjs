// What a developer would script in place of "ticklab check": the sample game for 10 s at three frame rates, under
// Playwright's clock. It prints one number from each play. Usage: node playwright.mjs BROWSER GAME.html

import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [executablePath, file] = process.argv.slice(2);

/** Playwright's animation frames come every 16 ms, so other rates are made from its timers. @param {number} hz */
function framesAt(hz) {
  let frames = 0;
  window.requestAnimationFrame = (callback) => {
    frames++;
    const wait = Math.round((1000 * frames) / hz) - Math.round((1000 * (frames - 1)) / hz);
    return setTimeout(() => callback(performance.now()), wait);
  };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {number} hz
 */
async function play(browser, hz) {
  const page = await browser.newPage({ viewport: { width: 960, height: 640 } });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(framesAt, hz);
  await page.goto(pathToFileURL(file).href);
  await page.clock.runFor(10_000);
  return page.evaluate("game.distance");
}

// The canvas is painted in software, as it is in the check.
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
console.log(...(await Promise.all([30, 60, 144].map((hz) => play(browser, hz)))));
await browser.close();
