// The exact position under the pointer or, when that has not moved since a new mark, of the mark if that is in view,
// or else of the centre.

import { byId, copy } from '../base/dom.js';
import { AXIS_NAMES } from '../base/geometry.js';
import { shorten } from '../base/numbers.js';
import { pixelOf } from './gestures.js';

/** What the label and the button take of the readout's width, and a character's share of the font's size. */
const BESIDE_PIXELS = 112;
const CHARACTER_SHARE = 0.61;

/**
 * Writes a line for each axis, as fully as there is room for.
 * @param {string[]} names
 * @param {string[]} position
 * @param {number} room In characters.
 */
export function writePosition(names, position, room) {
  return names
    .map((name, i) => {
      const index = position[i];
      const full = `${name} ${shorten(index, 6)}`;
      const short = full.length <= room ? full : `${name} ${shorten(index, 3)}`;
      return short.length <= room || index.length < 8
        ? short
        : `${name.slice(0, 3)} ${index.slice(0, 3)}…${index.slice(-3)}`;
    })
    .join('\n');
}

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
  let width = Infinity;

  const show = () => {
    const { view, layer } = store.state;
    const mark = store.state.mark && view.showsCell(store.state.mark, layer) ? store.state.mark : null;
    const pointed = pointer && view.isOnGrid(pointer) ? view.cellNear(pointer, layer) : null;
    const names = view.geometry.narrow(AXIS_NAMES);
    position = view.geometry.narrow(pointed ?? mark ?? view.cellNear(view.middle, layer)).map(String);
    byId('readout-label').textContent = pointed ? 'Pointer' : mark ? 'Mark' : 'Centre';
    byId('readout').textContent = writePosition(
      names,
      position,
      width / CHARACTER_SHARE / (names.length === 3 ? 10 : 12),
    );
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
  new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width - BESIDE_PIXELS;
    show();
  }).observe(byId('position-readout'));
  byId('copy-position').addEventListener('click', copyPosition);
  store.watch((state) => [state.view, state.layer], show);
  store.watch((state) => [state.mark, state.occurrence, state.camera === null], leave);
  return copyPosition;
}
