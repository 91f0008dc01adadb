// The exact position under the pointer or, when that has not moved since a new mark, of the mark or the centre.

import { byId, copy } from '../base/dom.js';
import { AXIS_NAMES, LAYER } from '../base/geometry.js';
import { shorten } from '../base/numbers.js';
import { pixelOf } from './gestures.js';

const KEPT_DIGITS = 6;

/**
 * @param {import('../state/store.js').Store} store
 * @param {HTMLElement} canvas
 * @returns {() => void} Copies the position.
 */
export function followReadout(store, canvas) {
  /** @type {import('../state/viewport.js').Pixel | null} */
  let pointer = null;
  /** @type {string[]} */
  let position = [];
  let lastPlace = '';

  const show = () => {
    const { view, layer } = store.state;
    const mark = store.state.mark?.[LAYER] === layer ? store.state.mark : null;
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
    // A browser also reports a move when the page changes under a pointer that rests.
    const place = String([event.clientX, event.clientY]);
    if (place !== lastPlace) {
      lastPlace = place;
      pointer = pixelOf(canvas, event);
      show();
    }
  });
  canvas.addEventListener('pointerleave', leave);
  byId('copy-position').addEventListener('click', copyPosition);
  store.watch((state) => [state.view, state.layer], show);
  store.watch((state) => [state.mark, state.occurrence, state.camera === null], leave);
  return copyPosition;
}
