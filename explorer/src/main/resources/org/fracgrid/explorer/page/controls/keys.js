// The keys that move the picture. They work wherever the focus is, unless the control there has a use for them.

import { COLUMN, LAYER, ROW } from '../base/geometry.js';
import { clamp } from '../base/numbers.js';
import { turned } from '../state/camera.js';

const CELL_STEP_PIXELS = 16;
const STEP_PIXELS = 48;
const STEP_DEGREES = 10;
const PAGE_DOUBLINGS = 4;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * @param {import('../state/store.js').Store} store
 * @param {import('./navigation.js').Navigation} navigation
 * @param {import('./selection.js').Selection} selection
 * @param {Record<string, () => void>} further The keys that other parts of the page offer.
 */
export function followKeys(store, navigation, selection, further) {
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
    ...further,
  };

  /**
   * @param {number[]} direction
   * @param {boolean} withShift
   */
  const move = ([down, right], withShift) => {
    const { view, camera } = store.state;
    const step = (/** @type {number} */ axis) =>
      view.cellPixels >= CELL_STEP_PIXELS ? view.pixelsPerCell(axis) : STEP_PIXELS;
    if (camera && !withShift) {
      store.update({ camera: turned(camera, right * STEP_DEGREES, down * STEP_DEGREES) });
    } else if (!camera && withShift) {
      selection.extendBy([down, right]);
    } else {
      navigation.show(view.panned(right * step(COLUMN), down * step(ROW)));
    }
  };

  addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    const action = arrow ? () => move(arrow, event.shiftKey) : actions[event.key];
    if (action && !isShortcut(event) && !isForControl(event)) {
      event.preventDefault();
      action();
    }
  });
  addEventListener('keyup', (event) => {
    if (event.key === 'Shift') {
      selection.finishKeys();
    }
  });
}

/**
 * Many keyboards need AltGr for a bracket, which Windows reports as Ctrl with Alt, and macOS as Alt.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, ctrlKey, altKey, metaKey }) {
  return metaKey || (altKey ? !'[]'.includes(key) : ctrlKey);
}

/** @param {KeyboardEvent} event */
function isForControl({ key, target }) {
  if (key === 'Escape' || !(target instanceof Element)) {
    return false;
  }
  const users =
    key.length === 1
      ? 'textarea, select, input:not([type=range], [type=radio])'
      : key === 'Enter'
        ? 'input, button, aside'
        : 'input, aside';
  return target.closest(users) !== null;
}
