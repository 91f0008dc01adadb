// Says when there is nothing to see, and offers the way out.

import { ask, decodeRaster, onProblem, unlessRefused } from '../base/api.js';
import { byId, notifyOf, onClick } from '../base/dom.js';
import { volumeOf } from '../base/geometry.js';

const EMPTY = 'Only empty cells here.';
const BLEND = 'The cells here blend into one colour.';

/**
 * @param {import('../state/store.js').Store} store
 * @param {import('./navigation.js').Navigation} navigation
 */
export function followPlainNote(store, navigation) {
  const say = (/** @type {string} */ text) => {
    byId('plain-note').hidden = !text;
    byId('plain-text').textContent = text;
    const { isWhole, geometry } = store.state.view;
    byId('show-detail').hidden = isWhole && geometry.axes < 3 && text !== BLEND;
  };
  onClick('show-detail', () => navigation.showDetail(byId('plain-text').textContent === BLEND));
  store.watch(
    (state) => [state.flat],
    ({ flat }, signal) => {
      if (flat && !flat.isEmpty) {
        describe(store, flat.box, signal).then(say, onProblem(notifyOf));
      } else {
        say(flat ? EMPTY : '');
      }
    },
  );
}

/**
 * Tiles of one colour may still be mixtures, so this counts before it calls the cells alike.
 * @param {import('../state/store.js').Store} store
 * @param {import('../base/geometry.js').Box} box
 * @param {AbortSignal} signal
 */
async function describe({ state, grid, geometry }, box, signal) {
  const { codes, background } = state.info;
  const corner = await ask('tiles', { ...grid, ...geometry.window({ at: box.at, size: [1n, 1n, 1n] }) }, signal);
  const code = codes[decodeRaster(corner).values[0]];
  const answer = await unlessRefused(ask('count', { ...grid, ...geometry.window(box), pattern: `[${code}]` }, signal));
  if (answer?.count !== String(volumeOf(box.size))) {
    return state.camera ? '' : BLEND;
  }
  const isOnlySolid = background !== null && codes.length === 2;
  return code === background ? EMPTY : isOnlySolid ? 'Only solid cells here.' : `Only cells of ${code} here.`;
}
