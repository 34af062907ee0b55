import { html, svg } from "../../dom.js";

const AXIS_Y = 84;
const TALLEST_STACK = 5;

/**
 * The values as dots on a line, stacked where they repeat. Positions are percentages, so the
 * figure stretches while its text keeps its size.
 * @param {number[]} values
 * @param {object} [marks]
 * @param {{ value: number, name: string }} [marks.flag]
 * @param {[number, number]} [marks.span] A range to shade.
 */
export function numberLine(values, { flag, span } = {}) {
  const shown = flag ? [flag.value, ...values] : values;
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  /** @param {number} value */
  const percent = (value) => (low === high ? 50 : 4 + (92 * (value - low)) / (high - low));
  /** @param {number} value */
  const x = (value) => `${percent(value)}%`;
  /**
   * Text near an end grows inwards.
   * @param {number} value
   * @param {string} text
   */
  const anchor = (value, text) => {
    if (percent(value) < text.length) return "start";
    return percent(value) > 100 - text.length ? "end" : "middle";
  };

  const line = svg("svg", { height: AXIS_Y + 24 });
  if (span) {
    const width = `${percent(span[1]) - percent(span[0])}%`;
    line.append(svg("rect", { class: "span", x: x(span[0]), width, y: 20, height: AXIS_Y - 20 }));
  }
  line.append(svg("line", { class: "axis", x1: 0, x2: "100%", y1: AXIS_Y, y2: AXIS_Y }));
  if (flag) {
    const at = x(flag.value);
    const text = `${flag.name} ${flag.value}`;
    line.append(
      svg("line", { class: "flag", x1: at, x2: at, y1: 18, y2: AXIS_Y + 4 }),
      svg("text", { class: "flag", x: at, y: 12, "text-anchor": anchor(flag.value, text) }, text),
    );
  }

  /**
   * From where to where each label reaches, in per cent of a phone's width.
   * @type {[number, number][]}
   */
  const labels = [];
  for (const value of new Set([low, high, ...shown.toSorted((a, b) => a - b)])) {
    const count = values.filter((other) => other === value).length;
    const gap = Math.min(11, (11 * (TALLEST_STACK - 1)) / Math.max(count - 1, 1));
    for (let i = 0; i < count; i++) {
      line.append(svg("circle", { cx: x(value), cy: AXIS_Y - 8 - i * gap, r: 5 }));
    }
    const text = String(value);
    const width = 3 + 2.5 * text.length;
    const from = percent(value) - width * { start: 0, middle: 0.5, end: 1 }[anchor(value, text)];
    if (labels.some(([start, end]) => from < end && start < from + width)) continue;
    labels.push([from, from + width]);
    line.append(
      svg("text", { x: x(value), y: AXIS_Y + 18, "text-anchor": anchor(value, text) }, text),
    );
  }
  const label = `Number line from ${low} to ${high}${flag ? `, ${flag.name} ${flag.value}` : ""}`;
  return html("div", { class: "figure number-line", role: "img", "aria-label": label }, line);
}
