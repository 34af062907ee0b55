// Twelve handles across a phone are each narrower than a finger. So the line under the finger
// lights up, and a finger that has rested can slide to another before it lifts.

/** @typedef {{ handle: HTMLElement, start: Touch, restsAt: number }} Aim */

/** A finger that goes further than SLOP_PX sooner than REST_MS is scrolling the page. */
const REST_MS = 250;
const SLOP_PX = 10;

/**
 * @param {Element} element
 * @param {Touch} touch
 */
function distance(element, { clientX, clientY }) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
}

/**
 * A quick tap is left to the browser.
 * @param {HTMLElement} table The tiles of a board.
 */
export function aimHandlesByTouch(table) {
  /** @type {Aim | undefined} */
  let aim;

  /** @param {string} selector */
  const tiles = (selector) =>
    [...table.querySelectorAll(selector)].filter((tile) => tile instanceof HTMLElement);

  /**
   * Selectors for the tiles of a handle's line, and for the handles on its side.
   * @param {HTMLElement} handle
   */
  const around = ({ dataset: { row, col } }) => {
    const [inRow, inCol] = [`[data-row="${row}"]`, `[data-col="${col}"]`];
    return row === "-1" ? { line: inCol, side: inRow } : { line: inRow, side: inCol };
  };

  /** @param {Aim | undefined} next */
  function setAim(next) {
    aim = next;
    for (const tile of tiles("[data-aimed]")) delete tile.dataset.aimed;
    for (const tile of aim ? tiles(around(aim.handle).line) : []) tile.dataset.aimed = "";
  }

  /** @param {TouchEvent} event */
  function begin({ target, touches, timeStamp }) {
    const handle = target instanceof HTMLElement && target.matches(".handle") && target;
    if (!handle || touches.length > 1) return setAim(undefined);
    setAim({ handle, start: touches[0], restsAt: timeStamp + REST_MS });
  }

  /** @param {TouchEvent} event */
  function move(event) {
    if (!aim) return;
    const [touch] = event.touches;
    if (event.timeStamp >= aim.restsAt && event.cancelable) {
      event.preventDefault();
      const handles = tiles(`.handle${around(aim.handle).side}`);
      const [handle] = handles.sort((a, b) => distance(a, touch) - distance(b, touch));
      setAim({ ...aim, handle });
    } else {
      const { clientX, clientY } = aim.start;
      if (Math.hypot(touch.clientX - clientX, touch.clientY - clientY) > SLOP_PX) setAim(undefined);
    }
  }

  /** @param {TouchEvent} event */
  function end(event) {
    if (aim && event.timeStamp >= aim.restsAt && event.cancelable) {
      event.preventDefault();
      aim.handle.click();
    }
    setAim(undefined);
  }

  table.addEventListener("touchstart", begin, { passive: true });
  table.addEventListener("touchmove", move, { passive: false });
  table.addEventListener("touchend", end);
  table.addEventListener("touchcancel", () => setAim(undefined));
}
