// Asks the server for what the state needs to know about a rule.

import { ask, unlessRefused } from '../base/api.js';
import { COLUMN, depthWithin, Geometry, LAYER, ROW } from '../base/geometry.js';
import { isSameSource, pictured, underived } from '../base/source.js';

/**
 * @typedef {import('../base/api.js').RuleInfo} RuleInfo
 * @typedef {import('../base/source.js').RuleSource} RuleSource
 *
 * @typedef {object} LoadedRule
 * @property {RuleSource} source
 * @property {RuleInfo} info
 * @property {RuleInfo | null} written The rule before any condition or chance to keep cells. This is what is painted.
 */

const NEARLY_BLANK = 4n;

/**
 * @param {RuleSource} source
 * @param {AbortSignal} [signal]
 * @returns {Promise<LoadedRule>}
 */
export async function loadRule(source, signal) {
  const info = await ask('rule', source, signal);
  const base = underived(source);
  const written = isSameSource(source, base) ? info : await unlessRefused(ask('rule', base, signal));
  return { source, info, written: written ?? null };
}

/**
 * @param {{source: RuleSource, info: RuleInfo}} rule
 * @param {number} depth
 * @param {AbortSignal} [signal]
 */
export async function loadGeometry({ source, info }, depth, signal) {
  const size = info.sizes[depth] ?? (await ask('grid', { ...source, depth }, signal)).size;
  return new Geometry(info, depth, size);
}

/**
 * Returns a depth at which the whole grid fits a screen. Many colours need larger cells to be told apart.
 * @param {RuleInfo} info
 */
export function usualDepth(info) {
  const isGenerator = info.symbols.length === 2 && info.background === '.';
  return depthWithin(info, isGenerator ? 800 : info.symbols.length > 8 ? 40 : 130);
}

/**
 * Returns the first layer, unless it is nearly blank beside the middle or the last, as where layers are generations.
 * @param {LoadedRule} rule
 * @param {Geometry} geometry
 * @param {AbortSignal} [signal]
 */
export async function usualLayer(rule, { axes, depth, sides }, signal) {
  const { info } = rule;
  if (axes < 3 || info.background === null || depth > usualDepth(info)) {
    return 0n;
  }
  const fields = { ...pictured(rule), depth, pattern: `[^${info.background}]`, size: [1n, sides[ROW], sides[COLUMN]] };
  const layers = [0n, sides[LAYER] / 2n, sides[LAYER] - 1n];
  const answers = await unlessRefused(
    Promise.all(layers.map((layer) => ask('count', { ...fields, at: [layer, 0n, 0n] }, signal))),
  );
  const counts = answers?.map(({ count }) => BigInt(count)) ?? [0n];
  const most = counts.reduce((one, other) => (other > one ? other : one));
  return counts[0] * NEARLY_BLANK < most ? layers[counts.indexOf(most)] : 0n;
}
