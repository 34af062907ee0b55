// The page where an operator puts it: behind a proxy, behind keys, and beside other sites.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { request } from "node:http";
import { startService } from "../support/service.js";
import { pageTests, refused, serve } from "./support/browser.js";
import { run, withBody } from "./support/code.js";

const test = pageTests();

test("the page and the reference have a strict policy", async (visitor) => {
  for (const path of ["", "docs"]) {
    const policy = (await fetch(visitor.root + path)).headers.get("Content-Security-Policy");
    assert.match(policy, /default-src 'self'/);
    assert.doesNotMatch(policy, /unsafe-/);
  }
});

test("behind a path prefix, every view works and no URL leaves it", async (visitor, t) => {
  const prefix = "/tools/grids/";
  const service = visitor.root;
  const origin = await serve(t, (incoming, outgoing) => {
    if (!incoming.url.startsWith(prefix)) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(service + incoming.url.slice(prefix.length), { method, headers });
    forwarded.on("response", (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    forwarded.on("error", () => outgoing.destroy());
    incoming.pipe(forwarded);
  });
  visitor.root = origin + prefix;
  const asked = [];
  visitor.page.on("request", (made) => asked.push(made.url()));

  await visitor.open();
  await visitor.press("Hint");
  assert.equal((await visitor.places("hint-add")).length, 1);
  await visitor.follow("Explain");
  assert.match(await visitor.text("caption"), /^Step 1/);
  await visitor.follow("Code");
  assert.match(await run(visitor, withBody("return 5;")), /Returned: 5/);
  await visitor.follow("Solve your own");
  assert.ok((await visitor.text("curl")).includes(`${visitor.root}v1/problems/`));
  const links = () => visitor.page.locator("a[href]").evaluateAll((all) => all.map((a) => a.href));
  asked.push(...(await links()));
  await visitor.page.getByRole("link", { name: "API", exact: true }).click();
  await visitor.page.goto(`${visitor.root}docs/`);
  await visitor.page.getByText("Liveness").click();
  await visitor.press("Run");
  assert.match(await visitor.text("getHealth"), /Status 200/);
  const strays = [...asked, ...(await links())].filter(
    (url) => !url.startsWith(visitor.root) && !url.startsWith("blob:"),
  );
  assert.deepEqual(strays, []);
});

const KEY = "correct-horse-battery-staple";

async function enterKey({ page }, key) {
  await page.getByLabel("API key").fill(key);
  await page.getByRole("button", { name: "Use this key" }).click();
}

test(
  "an operation that needs a key asks for one, and goes on once it is right",
  async (visitor) => {
    const { page } = visitor;
    await visitor.open();
    await page.getByRole("button", { name: "Hint" }).click();
    await page.getByRole("dialog").getByText("This needs a key").waitFor();
    await visitor.press("Not now");
    assert.equal(await visitor.focus(), "hint");
    assert.doesNotMatch(await page.locator("body").textContent(), /Authorization/);
    assert.match(await visitor.text("feedback"), /^This needs a key/);

    await page.getByRole("button", { name: "Enter a key" }).click();
    await enterKey(visitor, "a-wrong-key");
    await page.getByText("did not accept that key").waitFor();
    await enterKey(visitor, KEY);
    await visitor.settle();
    assert.equal((await visitor.places("hint-add")).length, 1);
    assert.equal(await visitor.focus(), "feedback");

    await visitor.follow("Solve your own");
    assert.match(await visitor.text("headline"), /flips$/);
    assert.match(await visitor.text("curl"), /Bearer \$\{?GRIDSOLVE_KEY/);
    assert.ok(!(page.url() + (await page.content())).includes(KEY));
  },
  { flags: ["--public", "generate"], env: { GRIDSOLVE_API_KEYS: KEY }, errors: [refused(401)] },
);

test(
  "with nothing public, the page asks as it opens, and Escape declines",
  async (visitor) => {
    const { page } = visitor;
    await page.goto(visitor.root);
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Enter a key" }).click();
    await enterKey(visitor, KEY);
    await visitor.settle();
    assert.notDeepEqual(await visitor.places("one"), []);
    assert.equal(await visitor.focus(), "feedback");
  },
  { env: { GRIDSOLVE_API_KEYS: KEY }, errors: [refused(401)] },
);

test(
  "a proxy's error page and a lost connection are told in words, with a way to try again",
  async (visitor) => {
    const { page } = visitor;
    const badGateway = { status: 502, contentType: "text/html", body: "<h1>Bad Gateway</h1>" };
    await page.route("**/v1/problems", (route) => route.fulfill(badGateway), { times: 1 });
    await visitor.open();
    assert.match(await visitor.text("trouble"), /status 502/);
    await visitor.press("Try again");

    await page.route("**/hint", (route) => route.abort(), { times: 1 });
    await visitor.press("Hint");
    assert.match(await visitor.text("feedback"), /could not be reached/);
    await visitor.press("Try again");
    assert.equal((await visitor.places("hint-add")).length, 1);
  },
  { errors: [refused(502), /ERR_FAILED/] },
);

/** Opens another site, which has copied api.js. Resolves to its origin. */
async function openOtherSite(page, t) {
  const client = await readFile(new URL("../../web/api.js", import.meta.url));
  const origin = await serve(t, ({ url }, outgoing) => {
    const [type, body] = url === "/api.js" ? ["text/javascript", client] : ["text/html", "<p>Site"];
    outgoing.writeHead(200, { "Content-Type": type }).end(body);
  });
  await page.goto(origin);
  return origin;
}

function solveFrom(page, root, grid) {
  return page.evaluate(
    async (given) => {
      const { Api } = await import("/api.js");
      return new Api(given.root).solve("adjacent-ones", { grid: given.grid }).then(
        ({ answer }) => ({ answer }),
        ({ code, message }) => (code ? { code } : { message }),
      );
    },
    { root, grid },
  );
}

test(
  "with CORS on, another origin reads both answers and errors",
  async ({ page }, t) => {
    const service = await startService(["--cors-origins", await openOtherSite(page, t)]);
    t.after(service.stop);
    assert.deepEqual(await solveFrom(page, service.url, [[1, 1]]), { answer: 1 });
    assert.deepEqual(await solveFrom(page, service.url, [[1, 7]]), { code: "invalid_value" });
  },
  { errors: [refused(422)] },
);

test(
  "with CORS off, the browser keeps another origin out",
  async ({ page, root }, t) => {
    await openOtherSite(page, t);
    const blocked = page.waitForEvent("console", (line) => /CORS policy/.test(line.text()));
    const message = "The server could not be reached.";
    assert.deepEqual(await solveFrom(page, root, [[1, 1]]), { message });
    await blocked;
  },
  { errors: [/CORS policy/, /ERR_FAILED/] },
);
