// Fetches the cubes of a window, and makes their mesh.

import { ask, decodeBytes, decodeRaster, unlessRefused } from '../base/api.js';
import { COLUMN } from '../base/geometry.js';
import { shorten } from '../base/numbers.js';
import { codeColours, MARK_COLOUR, themeOf } from '../base/palette.js';
import { pictured } from '../base/source.js';
import { coverOf, MOST_MATCHED_CELLS } from '../picture/highlights.js';
import { solidOf } from '../state/store.js';
import { buildMesh } from './mesh.js';
import { coverOfBox, cubeEdges, finestGrain, highlighted } from './solid.js';

/** @typedef {import('../state/store.js').State} State */

const MOST_FACES = 400_000;

/**
 * Returns the finest mesh of a window that has few enough faces, and a line that says what it shows.
 * @param {Pick<State, 'source' | 'info' | 'solid' | 'dark' | 'pattern' | 'motif' | 'outline'>} state
 * @param {number} depth
 * @param {ReturnType<typeof import('../state/camera.js').solidWindow>} window
 * @param {AbortSignal} signal
 * @returns {Promise<{mesh: import('./mesh.js').Mesh, note: string, flat: State['flat']}>}
 */
export async function loadMesh(state, depth, window, signal) {
  const { info, dark, pattern, motif, outline } = state;
  const fields = { ...pictured(state), depth, ...window.shown };
  const palette = [...codeColours(info, dark), themeOf(dark).highlight, MARK_COLOUR];
  for (let grain = finestGrain(window.shown.size); ; grain = grain.map((bits) => bits + 1)) {
    const raster = decodeRaster(await ask('cubes', { ...fields, grain, solid: solidOf(state) }, signal));
    const areCells = raster.pitch.every((length) => length === 1n);
    const starts =
      motif && areCells && raster.values.length <= MOST_MATCHED_CELLS
        ? await unlessRefused(ask('matches', { ...fields, pattern }, signal))
        : undefined;
    const covered = motif && starts && coverOf(decodeBytes(starts.starts), raster.counts, motif.shape);
    const tinted = covered ? highlighted(raster.values, covered, palette.length - 1) : raster.values;
    const values = outline && areCells ? highlighted(tinted, coverOfBox(raster, outline), palette.length) : tinted;
    const mesh = buildMesh({ counts: raster.counts, values }, cubeEdges(raster, window), palette, MOST_FACES);
    if (mesh) {
      const faces = mesh.sides.reduce((sum, { count }) => sum + count, 0);
      const scale = areCells
        ? 'A cube is a solid cell.'
        : `A cube is a tile that has a solid cell, ${shorten(raster.pitch[COLUMN], 3)} cells wide.`;
      const more = motif && !covered ? ' Zoom in to see the occurrences.' : '';
      const current = outline && areCells ? ' The current occurrence is yellow.' : '';
      const isEven = raster.values.every((value) => value === raster.values[0]);
      const flat = isEven ? { box: window.shown, isEmpty: raster.values[0] === 0 } : null;
      return { mesh, note: `${scale} ${faces.toLocaleString('en')} faces.${more}${current}`, flat };
    }
  }
}
