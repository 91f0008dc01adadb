// A rule in the form that the painter changes. A painting is never changed in place, so that Undo can keep it.

import { filledBlock, readBlock, resizeBlock, writeBlock } from '../base/blocks.js';

/**
 * @typedef {import('../base/blocks.js').Block} Block
 * @typedef {import('../base/api.js').RuleSource} RuleSource
 * @typedef {{step: number, symbol: string, block: Block}} Entry
 *
 * @typedef {object} Painting
 * @property {Entry[]} entries In the order of their steps.
 * @property {Block} seed
 * @property {Map<string, string>} codes What each symbol shows as: a symbol or a block.
 * @property {string} order
 */

const NEW_SYMBOLS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789';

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
    order: info.order ?? '',
  };
}

/** @param {import('../base/api.js').RuleInfo} info */
export function codesOf({ symbols, codingBlocks }) {
  return new Map(symbols.map((symbol, i) => [symbol, codingBlocks[i]]));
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

/** @param {Map<string, string>} codes */
export function writeCoding(codes) {
  return [...codes].flatMap(([symbol, code]) => (symbol === code ? [] : `${symbol}->${code}`)).join(', ');
}

/**
 * Writes the seed and the coding in their own fields if those are in use, and otherwise in the rule. The old text's
 * comments stay, each above the entry that it stood above.
 * @param {Painting} painting
 * @param {RuleSource} old
 * @returns {RuleSource}
 */
export function writePainting(painting, old) {
  const { entries, order } = painting;
  const seed = writeBlock(seedOf(painting));
  const coding = writeCoding(painting.codes);
  const comments = commentsOf(old.rule);
  const isAbove = (/** @type {(typeof comments)[0]} */ comment, /** @type {Entry} */ { step, symbol }) =>
    comment.step === step && comment.symbol === symbol;
  const lines = [
    ...comments.filter((comment) => !entries.some((entry) => isAbove(comment, entry))).map(({ text }) => text),
    ...(old.seed ? [] : [`seed: ${seed}`]),
    ...(old.coding || !coding ? [] : [`coding: ${coding}`]),
    ...(order ? [`order: ${order}`] : []),
    ...entries.flatMap((entry, i) => [
      ...(i > 0 && entry.step !== entries[i - 1].step ? ['then:'] : []),
      ...comments.filter((comment) => isAbove(comment, entry)).map(({ text }) => text),
      `${entry.symbol} -> ${writeBlock(entry.block)}`,
    ]),
  ];
  return { rule: lines.join('\n'), seed: old.seed && seed, coding: old.coding && coding };
}

/**
 * Returns each comment with the entry that follows it. Those that open the text are its heading, and have no symbol.
 * @param {string} rule
 */
function commentsOf(rule) {
  const lines = rule.split('\n').flatMap((line) => line.trim() || []);
  const isComment = (/** @type {string} */ line) => line.startsWith('//');
  return lines.flatMap((text, i) => {
    if (!isComment(text)) {
      return [];
    }
    const before = lines.slice(0, i);
    const next = before.every(isComment) ? '' : lines.slice(i).find((line) => !isComment(line));
    return { text, step: before.filter((line) => /^then:/i.test(line)).length, symbol: next?.match(/^(.)\s*->/u)?.[1] };
  });
}
