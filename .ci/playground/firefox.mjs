/**
 * Solves both puzzles in Firefox, and prints each verdict and any error in the page for FirefoxIT.
 * Usage: node firefox.mjs FIREFOX URL
 */
import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
const timeout = 120_000;
const shown = (selector) => `.page:not([hidden]) ${selector}`;

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  timeout,
  // Puppeteer's profile turns off updates and telemetry. This stops what is left from looking up
  // any host, and so from calling home.
  extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
});
try {
  await play("qbert?rows=3&rule=ONCE&discs=L1&enemy0=snake.2-1.2-2&pace0=3", solve);
  await play("qbert?rows=2&rule=ONCE", (page) => page.keyboard.type("aeaed"));
  await play("qbert", async (page) => {
    await page.click('nav [href*="#hdu3278"]');
    await solve(page);
  });
  await play("hdu3278", async (page) => {
    await drag(page, "1,0", "2,0");
    await page.click(shown('[aria-label="Slide row 2 right"]'));
  });
} finally {
  await browser.close();
}

async function play(link, moves) {
  const page = await browser.newPage();
  page.setDefaultTimeout(timeout);
  page.on("pageerror", (error) => console.log(error));
  page.on("console", (message) => message.type() === "error" && console.log(message.text()));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(`${url}#${link}`);
  await moves(page);
  await page.waitForSelector(shown(".solved"));
  await page.waitForSelector(shown('.verdict:not([data-tone="busy"])'));
  const parts = await page.$$eval(shown(".verdict > *"), (all) => all.map((e) => e.textContent));
  console.log(parts.join(": "));
  await page.close();
}

async function solve(page) {
  await page.select(shown('.stage [aria-label="Speed"]'), "4");
  await page.click(shown('[data-action="solve"]'));
}

async function drag(page, from, to) {
  await page.hover(shown(`[data-cell="${from}"]`));
  await page.mouse.down();
  await page.hover(shown(`[data-cell="${to}"]`));
  await page.mouse.up();
}
