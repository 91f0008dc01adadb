// Mouse, pen and touch on the canvas.

/** @typedef {import('../state/viewport.js').Pixel} Pixel */

const CLICK_PIXELS = 4;
const PIXELS_PER_DOUBLING = 200;
const PIXELS_PER_LINE = 32;
const PINCH_GAIN = 4;
const FLING_WINDOW_MS = 80;
const FLING_SPEED = 0.4;

/**
 * @param {HTMLElement} canvas
 * @param {MouseEvent} event
 */
export function pixelOf(canvas, event) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/**
 * Returns the middle of the first two fingers that are down, and their distance.
 * @param {Map<number, Pixel>} pointers
 */
export function gripOf(pointers) {
  const [one, other = one] = pointers.values();
  const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
  return { middle, spread: Math.max(1, Math.hypot(one.x - other.x, one.y - other.y)) };
}

/**
 * Takes a turn of the wheel from the browser, and returns how far it zooms in.
 * @param {WheelEvent} event
 */
export function wheelDoublings(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
  // A touchpad reports a pinch as small turns of the wheel with Ctrl held.
  return (-pixels * (event.ctrlKey ? PINCH_GAIN : 1)) / PIXELS_PER_DOUBLING;
}

/**
 * @param {HTMLElement} canvas
 * @param {import('../state/store.js').Store} store
 * @param {import('./navigation.js').Navigation} navigation
 * @param {import('./selection.js').Selection} selection
 */
export function followGestures(canvas, store, navigation, selection) {
  /** @type {Map<number, Pixel>} */
  const pointers = new Map();
  /** @type {import('../state/viewport.js').Point | null} What a single pointer has taken hold of. */
  let hold = null;
  /** @type {Pixel | null} Null once the pointer has moved too far for a click. */
  let click = null;
  /** @type {(Pixel & {time: number})[]} */
  let trail = [];
  /** A drag that began as a selection never pans, even if the selection ends before it does. */
  let selects = false;

  const takeHold = () => {
    hold = pointers.size > 0 ? store.state.view.pointAt(gripOf(pointers).middle) : null;
    trail = [];
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) {
      return;
    }
    const pixel = pixelOf(canvas, event);
    canvas.setPointerCapture(event.pointerId);
    navigation.stop();
    selection.cancel();
    pointers.set(event.pointerId, pixel);
    click = pointers.size === 1 ? pixel : null;
    takeHold();
    selects = click !== null && (store.state.selecting || event.shiftKey) && selection.begin(pixel);
  });

  canvas.addEventListener('pointermove', (event) => {
    if (!hold || !pointers.has(event.pointerId)) {
      return;
    }
    const before = gripOf(pointers);
    const pixel = pixelOf(canvas, event);
    pointers.set(event.pointerId, pixel);
    if (click && Math.hypot(pixel.x - click.x, pixel.y - click.y) > CLICK_PIXELS) {
      click = null;
    }
    if (selects) {
      selection.extendTo(pixel);
    } else if (pointers.size > 1) {
      const { middle, spread } = gripOf(pointers);
      navigation.pinch(before.middle, middle, Math.log2(spread / before.spread));
    } else if (!click) {
      navigation.show(store.state.view.placing(hold, pixel));
      trail = [
        ...trail.filter(({ time }) => event.timeStamp - time < FLING_WINDOW_MS),
        { ...pixel, time: event.timeStamp },
      ];
    }
  });

  canvas.addEventListener('pointerup', (event) => {
    if (!pointers.delete(event.pointerId)) {
      return;
    }
    const [first, last] = [trail[0], trail[trail.length - 1]];
    if (selects) {
      selection.finish();
    } else if (click) {
      navigation.markAt(click);
    } else if (pointers.size === 0 && trail.length > 2 && event.timeStamp - last.time < FLING_WINDOW_MS) {
      const elapsed = Math.max(FLING_WINDOW_MS / 2, event.timeStamp - first.time);
      const velocity = { x: (last.x - first.x) / elapsed, y: (last.y - first.y) / elapsed };
      if (Math.hypot(velocity.x, velocity.y) > FLING_SPEED) {
        navigation.coast(velocity);
      }
    }
    takeHold();
  });

  canvas.addEventListener('pointercancel', (event) => {
    pointers.delete(event.pointerId);
    selection.cancel();
    takeHold();
  });

  canvas.addEventListener('dblclick', (event) => {
    if (!store.state.selecting) {
      navigation.zoomAt(2, pixelOf(canvas, event));
    }
  });

  canvas.addEventListener('wheel', (event) => navigation.zoomAt(wheelDoublings(event), pixelOf(canvas, event)), {
    passive: false,
  });
}
