// A rule in the form that painting changes.

import { readBlock, resizeBlock, writeBlock } from './blocks.js';

/** @typedef {import('./blocks.js').Block} Block */

const NEW_SYMBOLS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789';

export class RuleDraft {
  /** @param {import('./api.js').RuleInfo} info */
  constructor(info) {
    this.blocks = new Map(info.symbols.map((symbol, i) => [symbol, readBlock(info.blocks[i])]));
    this.codes = new Map(info.symbols.map((symbol, i) => [symbol, info.codes[Number(info.coding[i])]]));
    this.seed = readBlock(info.seed);
  }

  get shape() {
    const [first] = this.blocks.values();
    return first.shape;
  }

  /** @param {number[]} shape A new cell repeats the symbol whose block it is in. */
  resize(shape) {
    this.blocks.forEach((block, symbol) => this.blocks.set(symbol, resizeBlock(block, shape, symbol)));
    this.seed = resizeBlock(
      this.seed,
      this.seed.shape.map((length, axis) => (shape[axis] === 1 ? 1 : length)),
      '',
    );
  }

  /** Returns the new symbol, or null if no letter is left. */
  addSymbol() {
    const taken = new Set([...this.codes].flat());
    const symbol = [...NEW_SYMBOLS].find((letter) => !taken.has(letter)) ?? null;
    if (symbol) {
      this.blocks.set(symbol, resizeBlock({ shape: [0, 0, 0], cells: [] }, this.shape, symbol));
      this.codes.set(symbol, symbol);
    }
    return symbol;
  }

  /** @param {string} symbol Its cells become the first symbol that is left. */
  removeSymbol(symbol) {
    this.blocks.delete(symbol);
    this.codes.delete(symbol);
    const [heir] = this.blocks.keys();
    const without = (/** @type {Block} */ { shape, cells }) => ({
      shape,
      cells: cells.map((cell) => (cell === symbol ? heir : cell)),
    });
    this.blocks.forEach((block, owner) => this.blocks.set(owner, without(block)));
    this.seed = without(this.seed);
  }

  /**
   * Writes the seed and the coding in their own fields if those are in use, and otherwise in the rule.
   * @param {import('./api.js').RuleSource} old
   */
  toSource(old) {
    const seed = writeBlock(this.seed);
    const coding = [...this.codes]
      .flatMap(([symbol, code]) => (symbol === code ? [] : `${symbol}->${code}`))
      .join(', ');
    const lines = [
      ...(old.seed ? [] : [`seed: ${seed}`]),
      ...(old.coding || !coding ? [] : [`coding: ${coding}`]),
      ...[...this.blocks].map(([symbol, block]) => `${symbol} -> ${writeBlock(block)}`),
    ];
    return { rule: lines.join('\n'), seed: old.seed && seed, coding: old.coding && coding };
  }
}
