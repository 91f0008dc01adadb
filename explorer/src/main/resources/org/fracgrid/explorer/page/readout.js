// The exact position under the pointer or, when the pointer is elsewhere, of the mark or the centre.

import { byId, copy } from './dom.js';
import { AXIS_NAMES } from './geometry.js';
import { pixelOf } from './gestures.js';
import { shorten } from './numbers.js';

const KEPT_DIGITS = 6;

/**
 * @param {import('./store.js').Store} store
 * @param {HTMLElement} canvas
 * @returns {() => void} Copies the position.
 */
export function followReadout(store, canvas) {
  /** @type {import('./viewport.js').Pixel | null} */
  let pointer = null;
  /** @type {string[]} */
  let position = [];

  const show = () => {
    const { view, layer, mark } = store.state;
    const pointed = pointer && view.isOnGrid(pointer) ? view.cellNear(pointer, layer) : null;
    const names = view.geometry.narrow(AXIS_NAMES);
    position = view.geometry.narrow(pointed ?? mark ?? view.cellNear(view.middle, layer)).map(String);
    byId('readout-label').textContent = pointed ? 'Pointer' : mark ? 'Mark' : 'Centre';
    byId('readout').textContent = position.map((index, i) => `${names[i]} ${shorten(index, KEPT_DIGITS)}`).join('\n');
    byId('readout').title = String(position);
    byId('readout').classList.toggle('three-axes', names.length === 3);
  };
  const copyPosition = () => copy(String(position), 'the position');
  const leave = () => {
    pointer = null;
    show();
  };

  canvas.addEventListener('pointermove', (event) => {
    pointer = pixelOf(canvas, event);
    show();
  });
  canvas.addEventListener('pointerleave', leave);
  byId('copy-position').addEventListener('click', copyPosition);
  store.watch((state) => [state.view, state.layer, state.mark], show);
  return copyPosition;
}
