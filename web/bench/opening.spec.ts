// The page's size, and the time from opening it until the engine's first board is painted.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Browser, test } from "@playwright/test";
import { LANGUAGES } from "../src/i18n/languages";
import { PAGE } from "../tests/support";

const RUNS = 9;

function timeTheFirstBoard() {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(".stones.movable")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.log(performance.now())));
  });
  watcher.observe(document, { childList: true, subtree: true });
}

async function timeTheOpening(browser: Browser, locale: string): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ locale });
    await page.addInitScript(timeTheFirstBoard);
    await page.waitForTimeout(1000); // The browser is still busy with its new window.
    const [message] = await Promise.all([page.waitForEvent("console"), page.goto(PAGE)]);
    times.push(Math.round(Number(message.text())));
    await page.close();
  }
  times.sort((a, b) => a - b);
  return `${times[RUNS >> 1]} ms (median of ${RUNS}; ${times[0]} to ${times.at(-1)})`;
}

test("opening the page", async ({ browser }) => {
  const file = readFileSync(new URL(PAGE));
  console.log(`${file.length} bytes, ${gzipSync(file).length} with gzip`);
  for (const { locale } of LANGUAGES) console.log(`${locale}: playable after ${await timeTheOpening(browser, locale)}`);
});
