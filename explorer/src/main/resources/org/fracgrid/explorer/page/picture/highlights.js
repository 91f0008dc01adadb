// Fetches the pattern's occurrences in and around the view.

import { ask, decodeBytes, onProblem } from '../base/api.js';
import { byId, contextOf, element } from '../base/dom.js';
import { COLUMN, LAYER, ROW } from '../base/geometry.js';
import { clamp } from '../base/numbers.js';
import { paintCells, themeOf } from '../base/palette.js';

/** @typedef {import('../state/store.js').State} State */

// The window moves in steps, so that a small pan needs no new request.
const WINDOW_STEP = 16n;

export const MOST_MATCHED_CELLS = 1 << 18;

/** @param {import('../state/store.js').Store} store */
export function followHighlights(store) {
  const note = byId('highlight-note');
  store.watch(
    (state) => [
      state.motif,
      state.view.geometry,
      state.dark,
      state.moving,
      ...Object.values(windowOf(state) ?? {}).flat(),
    ],
    (state, signal) => {
      const { motif, view, pattern } = state;
      const box = windowOf(state);
      note.hidden = state.camera !== null;
      note.textContent = box ? 'Occurrences in view are highlighted.' : 'Zoom in to see the occurrences highlighted.';
      if (!box || !motif) {
        store.update({ highlights: null });
      } else if (!state.moving) {
        ask('matches', { ...store.grid, pattern, ...view.geometry.window(box) }, signal).then(
          ({ starts }) => store.update({ highlights: highlightsOf(decodeBytes(starts), box, motif.shape, state.dark) }),
          onProblem(({ message }) => (note.textContent = `No highlights: ${message}`)),
        );
      }
    },
  );
}

/**
 * Returns a window that holds every occurrence which starts in this layer and reaches into the view.
 * @param {State} state
 */
function windowOf({ view, layer, motif, camera }) {
  if (!motif || camera || !view.showsCells) {
    return null;
  }
  const visible = view.visibleBox(layer);
  const bounds = view.geometry.sides.map((side, axis) => {
    const reach = BigInt(motif.shape[axis] - 1);
    const [first, end] = [visible.at[axis], visible.at[axis] + visible.size[axis] + reach];
    const stepped = [((first - reach) / WINDOW_STEP - 1n) * WINDOW_STEP, (end / WINDOW_STEP + 2n) * WINDOW_STEP];
    return (axis === LAYER ? [first, end] : stepped).map((index) => clamp(index, 0n, side));
  });
  const size = bounds.map(([first, end]) => end - first);
  return size[LAYER] * size[ROW] * size[COLUMN] <= MOST_MATCHED_CELLS
    ? { at: bounds.map(([first]) => first), size }
    : null;
}

/**
 * @param {Uint8Array} isStart
 * @param {import('../base/geometry.js').Box} box
 * @param {number[]} shape
 * @param {boolean} dark
 */
function highlightsOf(isStart, box, shape, dark) {
  const [width, height] = [Number(box.size[COLUMN]), Number(box.size[ROW])];
  const inLayer = isStart.subarray(0, width * height);
  const covered = coverOf(inLayer, [1, height, width], [1, shape[ROW], shape[COLUMN]]);
  const starts = [...inLayer.keys()].filter((cell) => inLayer[cell]);
  const mask = element('canvas', { width, height });
  paintCells(contextOf(mask), covered, ['#00000000', `${themeOf(dark).highlight}55`]);
  return { box, mask, starts, shape };
}

/**
 * Returns 1 for each cell of a window that lies in an occurrence.
 * @param {Uint8Array} isStart
 * @param {number[]} counts The window's shape.
 * @param {number[]} shape The pattern's.
 */
export function coverOf(isStart, counts, shape) {
  const covered = new Uint8Array(isStart.length);
  for (let start = 0; start < isStart.length; start++) {
    for (let line = 0; isStart[start] && line < shape[LAYER] * shape[ROW]; line++) {
      const first = start + (Math.floor(line / shape[ROW]) * counts[ROW] + (line % shape[ROW])) * counts[COLUMN];
      covered.fill(1, first, first + shape[COLUMN]);
    }
  }
  return covered;
}
