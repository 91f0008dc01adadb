// The keyboard on the canvas.

import { COLUMN, LAYER, ROW } from './geometry.js';
import { clamp } from './numbers.js';

const CELL_STEP_PIXELS = 16;
const STEP_PIXELS = 48;
const PAGE_DOUBLINGS = 4;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * @param {HTMLElement} canvas
 * @param {import('./store.js').Store} store
 * @param {import('./navigation.js').Navigation} navigation
 * @param {import('./selection.js').Selection} selection
 * @param {Record<string, () => void>} further The keys that other parts of the page offer.
 */
export function followKeys(canvas, store, navigation, selection, further) {
  const stepLayer = (/** @type {bigint} */ step) =>
    navigation.goToLayer(clamp(store.state.layer + step, 0n, store.geometry.sides[LAYER] - 1n));
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    '+': () => navigation.zoomBy(1),
    '=': () => navigation.zoomBy(1),
    '-': () => navigation.zoomBy(-1),
    PageUp: () => navigation.zoomBy(PAGE_DOUBLINGS),
    PageDown: () => navigation.zoomBy(-PAGE_DOUBLINGS),
    0: () => navigation.showWhole(),
    1: () => navigation.zoomToCells(),
    '[': () => stepLayer(-1n),
    ']': () => stepLayer(1n),
    Enter: () => navigation.markAt(store.state.view.middle),
    Escape: () => {
      selection.cancel();
      store.update({ mark: null, occurrence: null, selecting: false });
    },
    ...further,
  };

  /** @param {number[]} direction */
  const pan = ([down, right]) => {
    const { view } = store.state;
    const step = (/** @type {number} */ axis) =>
      view.cellPixels >= CELL_STEP_PIXELS ? view.pixelsPerCell(axis) : STEP_PIXELS;
    navigation.show(view.panned(right * step(COLUMN), down * step(ROW)));
  };

  canvas.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    const action = arrow ? () => (event.shiftKey ? selection.extendBy(arrow) : pan(arrow)) : actions[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
  canvas.addEventListener('keyup', (event) => {
    if (event.key === 'Shift') {
      selection.finish();
    }
  });
}
