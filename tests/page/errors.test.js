// Waits and failures, in the terms of the page.
import assert from "node:assert/strict";
import { pageTests, refused } from "./support/browser.js";
import { choose, paste } from "./support/solve.js";

const test = pageTests();

const FOR_CURL = /header=(true|false)|mark=|curl|--[a-z]|Authorization|9007199254740991|query|\?x=/;

const errorText = async ({ view }) =>
  (await view.locator(".error, .notice").allTextContents()).join("");

test(
  "no refusal of a grid speaks of curl or of the server's flags",
  async (visitor) => {
    await visitor.open({ problem: "uni-value", view: "solve" });
    for (const [x, text, expected] of [
      ["", "[[1,2]]", /^Enter x/],
      ["0", "[[1,2]]", /positive whole number/],
      ["1", "no numbers", /^Line 1/],
      ["1", "[[1,99999999999999999999]]", /at most 15 digits/],
      ["1", "[[-9000000000000000,9000000000000000]]", /too many digits/],
      ["1", "2 2\n1 2\n3 4", /may be the size/],
      ["1", "1 2 3\n".repeat(40), /larger than this server takes/],
      ["1", "1 2 3\n".repeat(400), /larger than this server takes/],
    ]) {
      await visitor.page.locator("#grid").fill(text);
      await visitor.page.getByLabel("Step x").fill(x);
      await visitor.press("Solve");
      assert.match(await errorText(visitor), expected);
      assert.doesNotMatch(await errorText(visitor), FOR_CURL);
    }
    await visitor.follow("Remove adjacent ones");
    await choose(visitor, "form.bin", "\0\0\0");
    assert.match(await errorText(visitor), /text/);
    assert.doesNotMatch(await errorText(visitor), FOR_CURL);
  },
  {
    flags: ["--max-cells", "100", "--max-body", "2K"],
    errors: [refused(422), refused(413), refused(415)],
  },
);

test(
  "a visitor's own words are never taken for advice",
  async (visitor) => {
    await visitor.open({ view: "solve" });
    await paste(visitor, '{"grid":[[1,"a; header=true"]]}');
    assert.match(await errorText(visitor), /"a; header=true"/);
    assert.equal(await visitor.text("fixes"), "");
  },
  { errors: [refused(422)] },
);

test(
  "without an exercise, nothing pretends to act",
  async (visitor) => {
    await visitor.open({ seed: "s".repeat(300) });
    assert.match(await errorText(visitor), /seed in this link/);
    const enabled = () => visitor.view.getByRole("button", { disabled: false }).allTextContents();
    assert.deepEqual(await enabled(), ["Next", "Copy link"]);
    await visitor.follow("Explain");
    assert.deepEqual(await enabled(), ["New grid"]);
    await visitor.follow("Draw another seed");
    assert.match(await visitor.text("caption"), /^Step 1/);
  },
  { errors: [refused(422)] },
);

test(
  "the page opens under a rate limit of one call a second",
  async (visitor) => {
    await visitor.open();
    await visitor.press("Hint");
    assert.equal((await visitor.places("hint-add")).length, 1);
  },
  { flags: ["--rate-limit", "1"], errors: [refused(429)] },
);

test(
  "under a rate limit, Check ends however often it is pressed",
  async (visitor) => {
    const { page } = visitor;
    await visitor.open();
    await visitor.tile((await visitor.places("one"))[0]).click();
    await page.getByLabel("Fewest").fill("99");
    for (let presses = 0; presses < 50 && !(await visitor.text("feedback")); presses++) {
      await page.locator("#check").click();
      await page.waitForTimeout(200);
    }
    assert.match(await visitor.text("feedback"), /99 is not the answer/);
  },
  { flags: ["--rate-limit", "1"], errors: [refused(429)] },
);

test(
  "a reply of 200 that is not the API's is told of, in every view",
  async (visitor) => {
    const { page } = visitor;
    for (const body of ["<h1>Log in</h1>", "{}"]) {
      await page.route(/\/(generate|solve|code)$/, (route) => route.fulfill({ body }));
      for (const view of ["practise", "explain", "code", "solve"]) {
        await visitor.open({ view });
        assert.match(await errorText(visitor), /reply.*Try again/, `${view}: ${body}`);
      }
    }
  },
  { errors: [/^(Type|Range)Error/] },
);

test(
  "an error in the number names its label",
  async (visitor) => {
    await visitor.open();
    await visitor.page.getByLabel("Fewest").fill("many");
    await visitor.press("Check");
    assert.match(await visitor.text("answer-error"), /^“Fewest flips” is "many"/);
  },
  { errors: [refused(422)] },
);

test("a browser that is too old is told so", async ({ page, root }) => {
  await page.addInitScript(() => delete AbortSignal.any);
  for (const path of ["", "docs"]) {
    await page.goto(root + path);
    assert.match(await page.locator(".too-old").innerText(), /too old.*Safari 17.5/);
  }
});

async function openWithClock(visitor) {
  await visitor.page.clock.install({ time: 0 });
  await visitor.open();
  await visitor.page.clock.pauseAt(3_600_000);
}

test(
  "a Retry-After is waited out in plain sight, but not for ever",
  async (visitor) => {
    const { page } = visitor;
    await openWithClock(visitor);
    let calls = 0;
    await page.route("**/hint", (route) =>
      route.fulfill({
        status: 429,
        headers: { "Retry-After": String(++calls + 1) },
        contentType: "application/problem+json",
        json: { status: 429, code: "rate_limited", detail: "this is above --rate-limit" },
      }),
    );
    await page.getByRole("button", { name: "Hint" }).click();
    for (let seconds = 2; seconds <= 6; seconds++) {
      await page.getByText(`Trying again in ${seconds} seconds`).waitFor();
      await page.clock.runFor(1000 * seconds - 1);
      assert.equal(calls, seconds - 1);
      await page.clock.runFor(1);
    }
    await page.getByRole("button", { name: "Try again" }).waitFor();
    assert.match(await errorText(visitor), /too busy/);
    assert.equal(await visitor.text("pending"), "");
  },
  { errors: [refused(429)] },
);

test("a call shows that it is pending, times out, and keeps the focus on a retry", async (visitor) => {
  const { page } = visitor;
  await openWithClock(visitor);
  const call = await visitor.hold("hint");
  await page.getByRole("button", { name: "Hint" }).click();
  await call.held;
  assert.equal(await visitor.text("pending"), "Waiting for the server");
  await page.clock.runFor(61_000);
  await page.getByText("took too long to answer").waitFor();
  await visitor.press("Try again");
  assert.equal((await visitor.places("hint-add")).length, 1);
  assert.equal(await visitor.focus(), "feedback");
});

test(
  "a refusal names the control that mends it, and stands by what is at fault",
  async (visitor) => {
    const { page } = visitor;
    await visitor.open({ problem: "line-cover", view: "solve" });
    for (const [text, expected] of [
      ["hole=1\n1 0\n0 1\n", /delete it and set “A hole is”\.$/],
      ["grid = [[1,0]], include = cover", /^Delete include/],
      ['{"grid":[[1,0]],"include":true}', /^Delete include/],
      ['{"grid":[[1,0]],"hole":2}', /^Hole is 2/],
    ]) {
      await paste(visitor, text);
      assert.match(await visitor.text("grid-error"), expected);
    }
    await paste(visitor, "#.\n");
    await visitor.press("Choose “#”");
    await page.getByLabel("Character").fill("##");
    await visitor.press("Solve");
    assert.match(await visitor.text("mark-error"), /^Character is "##"/);
    await choose(visitor, "book.xlsx", "PK\x03\x04\0\0");
    assert.match(await visitor.text("grid-error"), /^This is not text/);
  },
  { errors: [refused(415), refused(422)] },
);

test(
  "if the large example is refused, the solution on show stays",
  async (visitor) => {
    await visitor.open({ view: "solve" });
    const headline = await visitor.text("headline");
    await visitor.press("Try 1000 × 1000");
    assert.match(await errorText(visitor), /^No 1000 × 1000 grid.*larger than this server takes/);
    assert.equal(await visitor.text("headline"), headline);
  },
  { flags: ["--max-cells", "100"], errors: [refused(413)] },
);

test(
  "when a failure takes the drawing down, the focus stays in its place",
  async (visitor) => {
    const { page } = visitor;
    await visitor.open({ view: "solve" });
    for (const control of [visitor.tile([0, 0]), page.getByLabel("Add a row")]) {
      await page.route("**/solve", (route) => route.fulfill({ status: 502 }), { times: 1 });
      await control.press("Space");
      await page.getByRole("button", { name: "Try again" }).waitFor();
      assert.equal(await visitor.focus(), "solve-board");
      await visitor.press("Try again");
    }
  },
  { errors: [refused(502)] },
);
