// Serves the page on localhost, and uses it in headless Chromium as a visitor would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import sirv from "sirv";

/** @import { AddressInfo } from "node:net" */
/** @import { Browser, Page } from "playwright-core" */
/** @import { Server } from "node:http" */

/** @typedef {{ quarter: number, x: number, y: number, azimuth: number, isMirrored: boolean }} Place */

const ONLY_LOOPBACK = [
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** @param {string} folder Its files are served beside the page's. */
async function serve(folder) {
  const page = sirv(fileURLToPath(new URL("..", import.meta.url)), { dev: true });
  const towns = sirv(folder, { dev: true });
  const server = createServer((request, response) =>
    page(request, response, () => towns(request, response)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export class Visitor {
  /** @type {string[]} What the page has thrown or logged as an error. */
  errors = [];

  /**
   * @param {Server} server
   * @param {Browser} browser
   * @param {Page} page
   */
  constructor(server, browser, page) {
    this.server = server;
    this.browser = browser;
    this.page = page;
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  /**
   * @param {string} folder
   * @param {{ width: number, height: number }} viewport
   */
  static async start(folder, viewport) {
    const browser = await chromium.launch({
      executablePath:
        process.env.CHROMIUM ?? String(execFileSync("sh", ["-c", "command -v chromium"])).trim(),
      args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        ...ONLY_LOOPBACK,
      ],
    });
    return new Visitor(await serve(folder), browser, await browser.newPage({ viewport }));
  }

  async stop() {
    await this.browser.close();
    this.server.close();
  }

  /** @param {string} query */
  async visit(query) {
    const { port } = /** @type {AddressInfo} */ (this.server.address());
    await this.page.goto("about:blank");
    await this.page.goto(`http://127.0.0.1:${port}/${query}`);
  }

  /** @param {string} file */
  async open(file) {
    await this.visit(`?town=${file}`);
    await this.page.waitForSelector(".walking, #status:has-text('could not')");
    assert.equal(await this.page.textContent("#status"), "");
  }

  /** @param {number} count */
  async waitForFrames(count) {
    for (let i = 0; i < count; i++)
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** @param {string} place As in the page's address. */
  async goTo(place) {
    await this.page.evaluate((hash) => (location.hash = hash), place);
    await this.waitForFrames(2);
  }

  /**
   * Holds the keys until the condition is met, and reads from the address where that led.
   * @param {string[]} keys
   * @param {() => Promise<unknown>} until
   * @returns {Promise<Place>}
   */
  async hold(keys, until) {
    await this.page.evaluate(() => history.replaceState(null, "", "#walking"));
    for (const key of keys) await this.page.keyboard.down(key);
    await until();
    for (const key of keys) await this.page.keyboard.up(key);
    await this.page.waitForFunction(() => location.hash !== "#walking");
    const words = (await this.page.evaluate(() => location.hash)).slice(1).split(",");
    const [quarter, x, y, azimuth] = words.map(Number);
    return { quarter, x, y, azimuth, isMirrored: words[4] === "mirrored" };
  }

  /**
   * Walks ahead until the page names that quarter.
   * @param {string} name
   */
  walkInto(name) {
    return this.hold(["w"], () =>
      this.page.waitForFunction(
        (wanted) => document.getElementById("quarter")?.textContent === wanted,
        name,
      ),
    );
  }

  /**
   * Holds the keys for so many frames. A frame takes a runner from 0.23 m to 1.4 m.
   * @param {string[]} keys
   * @param {number} frames
   */
  press(keys, frames) {
    return this.hold(keys, () => this.waitForFrames(frames));
  }

  /** The view, without the text over it. */
  async look() {
    const style = "body > :not(canvas) { display: none }";
    return PNG.sync.read(await this.page.screenshot({ style }));
  }
}
