// Drives the page in a browser, against the real program.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium, firefox } from "playwright-core";
import { startService } from "../../support/service.js";

export const PROBLEMS = ["adjacent-ones", "line-cover", "uni-value"];

/** Chromium logs every reply of 400 or above, so a test that provokes one must expect it. */
export const refused = (status) => new RegExp(`responded with a status of ${status}`);

/** The first of the programs that is on PATH. */
function findProgram(...names) {
  const found = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `${names.at(-1)} is not on PATH`);
  return found;
}

const BROWSERS = {
  chromium: {
    // The headless build has no browser window to set up, and takes half the time.
    launch: () =>
      chromium.launch({
        executablePath: findProgram("chromium-headless-shell", "chromium"),
        args: ["--disable-gpu"],
      }),
    settings: { reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] },
  },
  firefox: {
    // This channel drives an ordinary Firefox, where the default needs Playwright's patched one.
    launch: () =>
      firefox.launch({
        channel: "moz-firefox",
        executablePath: findProgram("firefox-esr", "firefox"),
      }),
  },
};

/** A server of the test's own on loopback, which ends with the test. Resolves to its origin. */
export async function serve(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** What a test does on a page, in a visitor's terms. */
class Visitor {
  constructor(page, root) {
    this.page = page;
    this.root = root;
    this.view = page.locator(".view:not([hidden])");
  }

  async open(address = {}) {
    await this.page.goto(`${this.root}?${new URLSearchParams({ seed: 7, ...address })}`);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** The same address, in another tab of the same browser. */
  async inNewTab() {
    const other = new Visitor(await this.page.context().newPage(), this.root);
    await other.open(this.address);
    return other;
  }

  /** The id of what has the focus, or else its tag. */
  focus() {
    return this.page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
  }

  /** Waits until no call is under way. */
  async settle() {
    await this.page.waitForFunction(() =>
      document.body.matches(':has(#views[aria-busy]):not(:has([aria-busy="true"]))'),
    );
  }

  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.settle();
  }

  async follow(name) {
    await this.page.getByRole("link", { name }).click();
    await this.settle();
  }

  /** A cell, or with -1 the head of a line. */
  tile([row, col]) {
    return this.view.locator(`[data-row="${row}"][data-col="${col}"]`);
  }

  /** Where the tiles of a style are, in reading order. */
  places(style) {
    return this.view
      .locator(`.tiles .${style}`)
      .evaluateAll((tiles) => tiles.map(({ dataset }) => [+dataset.row, +dataset.col]));
  }

  shapes(kind) {
    return this.view.locator(`.overlay .${kind}`).count();
  }

  async text(id) {
    return (await this.page.locator(`#${id}`).textContent()).replaceAll("\u00a0", " ");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Asks the API itself, to learn what the page should show. */
  async ask(problem, operation, body) {
    const url = new URL(`v1/problems/${problem}/${operation}`, this.root);
    const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
    assert.equal(response.status, 200);
    return response.json();
  }

  /** The exercise in the page's address, with `solve`'s reply to it. */
  async exercise(include = []) {
    const { problem, difficulty, seed } = this.address;
    const { instance } = await this.ask(problem, "generate", { difficulty, seed });
    return { instance, ...(await this.ask(problem, "solve", { ...instance, include })) };
  }

  get address() {
    return Object.fromEntries(new URL(this.page.url()).searchParams);
  }

  /**
   * Holds back the next call of an operation. `release` lets it go, and resolves once the browser
   * has dropped or received it and has had a frame to act on it.
   */
  async hold(operation) {
    const { page } = this;
    let onHeld;
    const held = new Promise((resolve) => (onHeld = resolve));
    await page.route(
      ({ pathname }) => pathname.endsWith(`/${operation}`),
      (route) => {
        const isOurs = (request) => request === route.request();
        const ended = new Promise((resolve) => {
          page.on("requestfailed", (request) => isOurs(request) && resolve());
          page.on("requestfinished", (request) => isOurs(request) && resolve());
        });
        onHeld({ route, ended });
      },
      { times: 1 },
    );
    return {
      held,
      async release() {
        const { route, ended } = await held;
        await route.continue();
        await ended;
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
      },
    };
  }
}

const rootOf = (service) => new URL("/", service.url).href;

/**
 * Sets up a browser and a service for one file, and gives its `test`. Each test has a fresh page,
 * and fails on any console error but those in `errors`. With `flags` or `env` it has a service of
 * its own. Other options go to the browser context.
 */
export function pageTests(browserName = "chromium") {
  const { launch, settings } = BROWSERS[browserName];
  let browser, shared;
  before(async () => {
    shared = await startService();
    browser = await launch();
  });
  after(async () => {
    await browser?.close();
    await shared?.stop();
  });

  return (name, body, { errors = [], flags, env, ...options } = {}) =>
    test(name, { timeout: 180_000 }, async (t) => {
      const own = (flags || env) && (await startService(flags, env));
      const context = await browser.newContext({
        viewport: { width: 1200, height: 900 },
        ...settings,
        ...options,
      });
      t.after(async () => {
        await context.close();
        await own?.stop();
      });
      context.setDefaultTimeout(60_000);
      const logged = [];
      context.on("console", (line) => line.type() === "error" && logged.push(line.text()));
      context.on("weberror", (thrown) => logged.push(thrown.error().stack));

      await body(new Visitor(await context.newPage(), rootOf(own ?? shared)), t);
      const unexpected = logged.filter((line) => !errors.some((pattern) => pattern.test(line)));
      assert.deepEqual(unexpected, []);
    });
}

/** The tiles that stand for a cover of either problem, in reading order. */
export function placesOf(cover) {
  return Array.isArray(cover)
    ? cover
    : [...cover.cols.map((col) => [-1, col]), ...cover.rows.map((row) => [row, -1])];
}
