// A rule in the form that the painter changes. A painting is never changed in place, so that Undo can keep it.

import { filledBlock, readBlock, resizeBlock } from '../base/blocks.js';

/**
 * @typedef {import('../base/blocks.js').Block} Block
 * @typedef {{step: number, symbol: string, block: Block}} Entry
 *
 * @typedef {object} Painting
 * @property {Entry[]} entries In the order of their steps.
 * @property {Block} seed
 * @property {Map<string, string>} codes What each symbol shows as: a symbol or a block.
 * @property {string[]} lines Those of its file that give the shown symbols numbers, or make them solid.
 * @property {string} order
 */

const MOST_PAINTED_SYMBOLS = 256;
const NEW_SYMBOLS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789';

/**
 * Says why a painting could not hold all of a rule, or gives an empty text if it can.
 * @param {import('../base/api.js').RuleInfo | null} info
 */
export function whyNotPaintable(info) {
  if (!info || info.kind === 'kron') {
    return 'This rule can be typed, but not painted.';
  }
  if (info.kind === 'random') {
    return 'A choice of blocks can be typed, but not painted. Keep, above, makes a painted rule random.';
  }
  return info.symbols.length > MOST_PAINTED_SYMBOLS ? 'This rule has too many symbols to paint.' : '';
}

/**
 * @param {import('../base/api.js').RuleInfo} info
 * @returns {Painting}
 */
export function paintingOf(info) {
  return {
    entries: info.steps.flatMap(({ symbols, blocks }, step) =>
      symbols.map((symbol, i) => ({ step, symbol, block: readBlock(blocks[i]) })),
    ),
    seed: readBlock(info.seed),
    codes: codesOf(info),
    lines: info.lines,
    order: info.order ?? '',
  };
}

/** @param {string} block In a coding, the cells `-` and `1` side by side would be read as one number. */
function quoted(block) {
  return /^(?=.*\d)(?=.*\D)[-+./\de]+$/i.test(block) ? `"${block}"` : block;
}

/** @param {import('../base/api.js').RuleInfo} info */
export function codesOf({ symbols, codingBlocks }) {
  return new Map(symbols.map((symbol, i) => [symbol, quoted(codingBlocks[i])]));
}

/**
 * @param {Painting} painting
 * @param {(entry: Entry, index: number) => Block} blockOf
 * @returns {Painting}
 */
export function withBlocks(painting, blockOf) {
  return { ...painting, entries: painting.entries.map((entry, i) => ({ ...entry, block: blockOf(entry, i) })) };
}

/**
 * Returns the seed, one cell thick on the axes along which no block grows.
 * @param {Painting} painting
 */
export function seedOf({ seed, entries }) {
  const grows = (/** @type {number} */ axis) => entries.some(({ block }) => block.shape[axis] > 1);
  return resizeBlock(
    seed,
    seed.shape.map((length, axis) => (grows(axis) ? length : 1)),
    seed.cells[0],
  );
}

/**
 * Returns a letter that is not in use, if one is left.
 * @param {Painting} painting
 */
export function freeSymbol({ codes }) {
  const taken = new Set([...codes].flat().join(''));
  return [...NEW_SYMBOLS].find((letter) => !taken.has(letter));
}

/**
 * @param {Painting} painting
 * @param {string} symbol Its block in each step is plain, and has the shape of the step's last.
 * @returns {Painting}
 */
export function withSymbol(painting, symbol) {
  const entries = painting.entries.flatMap((entry, i) =>
    entry.step === painting.entries[i + 1]?.step
      ? [entry]
      : [entry, { step: entry.step, symbol, block: filledBlock(entry.block.shape, symbol) }],
  );
  return { ...painting, entries, codes: new Map(painting.codes).set(symbol, symbol) };
}

/**
 * @param {Painting} painting
 * @param {string} symbol Its cells become the first symbol that is left.
 * @returns {Painting}
 */
export function withoutSymbol(painting, symbol) {
  const codes = new Map([...painting.codes].filter(([other]) => other !== symbol));
  const [heir] = codes.keys();
  const without = (/** @type {Block} */ { shape, cells }) => ({
    shape,
    cells: cells.map((cell) => (cell === symbol ? heir : cell)),
  });
  const entries = painting.entries.filter((entry) => entry.symbol !== symbol);
  return withBlocks({ ...painting, entries, codes, seed: without(painting.seed) }, ({ block }) => without(block));
}
