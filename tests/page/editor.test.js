// Typing in the editor of the Code view.
import assert from "node:assert/strict";
import { pageTests } from "./support/browser.js";

const test = pageTests();

async function emptyEditor(visitor) {
  await visitor.open({ view: "code" });
  const area = visitor.page.getByLabel("Your code");
  await area.fill("");
  return area;
}

test("a line is indented like the last, and a block by one step more", async (visitor) => {
  const area = await emptyEditor(visitor);
  await area.pressSequentially("if (a) {\nb();\nif (c) {\nd();\n}\n}");
  assert.equal(await area.inputValue(), "if (a) {\n    b();\n    if (c) {\n        d();\n    }\n}");
  assert.equal(await visitor.page.locator(".line-numbers").textContent(), "123456");
});

test("Tab and Shift+Tab move the selected lines, and Undo takes that back", async (visitor) => {
  const area = await emptyEditor(visitor);
  await area.fill("a\n\n  b\nc");
  await area.evaluate((element) => element.setSelectionRange(0, 7));
  for (const [key, text] of [
    ["Tab", "    a\n\n      b\nc"],
    ["Shift+Tab", "a\n\n  b\nc"],
    ["Shift+Tab", "a\n\nb\nc"],
    ["ControlOrMeta+z", "a\n\n  b\nc"],
    ["ControlOrMeta+End", "a\n\n  b\nc"],
    ["Tab", "a\n\n  b\nc   "],
    ["Enter", "a\n\n  b\nc   \n"],
    ["Tab", "a\n\n  b\nc   \n    "],
    ["Backspace", "a\n\n  b\nc   \n"],
  ]) {
    await visitor.page.keyboard.press(key);
    assert.equal(await area.inputValue(), text, key);
  }
});

test("Tab passes through the editor, and leaves it after Escape", async (visitor) => {
  const { keyboard } = visitor.page;
  const area = await emptyEditor(visitor);
  await visitor.page.locator("#run").focus();
  for (const [key, focus] of [
    ["Shift+Tab", "source"],
    ["Tab", "run"],
    ["Shift+Tab", "source"],
    ["a", "source"],
    ["Tab", "source"],
    ["Escape", "source"],
    ["Tab", "run"],
  ]) {
    await keyboard.press(key);
    assert.equal(await visitor.focus(), focus, key);
  }
  await area.press("Control+Enter");
  await visitor.page.getByText("a is not defined").waitFor();
  assert.equal(await area.inputValue(), "a   ");
});
