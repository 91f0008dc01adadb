// Says when there is nothing to see, and offers the way out.

import { ask, decodeRaster, onProblem, unlessRefused } from '../base/api.js';
import { byId, notifyOf, onClick } from '../base/dom.js';
import { volumeOf } from '../base/geometry.js';
import { cellsInView } from '../state/store.js';

const REST_MS = 100;
const EMPTY = 'Only empty cells here.';

/**
 * @param {import('../state/store.js').Store} store
 * @param {import('./navigation.js').Navigation} navigation
 */
export function followPlainNote(store, navigation) {
  const say = (/** @type {string} */ text) => {
    byId('plain-note').hidden = !text;
    byId('plain-text').textContent = text;
  };
  onClick('show-detail', () => navigation.showDetail());
  store.watch(
    ({ plain, source, view, layer, camera }) => (plain === 'no' ? [] : [plain, source, view, layer, camera === null]),
    ({ plain, view }, signal) => {
      byId('show-detail').hidden = view.isWhole && view.geometry.axes < 3;
      if (plain === 'perhaps') {
        setTimeout(() => signal.aborted || describe(store, signal).then(say, onProblem(notifyOf)), REST_MS);
      } else {
        say(plain === 'empty' ? EMPTY : '');
      }
    },
  );
}

/**
 * Tiles of one colour may still be mixtures, so this counts before it calls the cells alike.
 * @param {import('../state/store.js').Store} store
 * @param {AbortSignal} signal
 */
async function describe({ state, grid, geometry }, signal) {
  const { codes, background } = state.info;
  const box = cellsInView(state);
  const corner = await ask('tiles', { ...grid, ...geometry.window({ at: box.at, size: [1n, 1n, 1n] }) }, signal);
  const code = codes[decodeRaster(corner).values[0]];
  const answer = await unlessRefused(ask('count', { ...grid, ...geometry.window(box), pattern: `[${code}]` }, signal));
  if (answer?.count !== String(volumeOf(box.size))) {
    return state.camera ? '' : 'The cells here blend into one colour.';
  }
  const isOnlySolid = background !== null && codes.length === 2;
  return code === background ? EMPTY : isOnlySolid ? 'Only solid cells here.' : `Only cells of ${code} here.`;
}
