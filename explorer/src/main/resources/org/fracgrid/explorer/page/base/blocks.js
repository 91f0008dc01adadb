// Blocks of cells as the editors hold them.

import { COLUMN, LAYER, ROW } from './geometry.js';

/**
 * @typedef {object} Block
 * @property {number[]} shape Layers, rows and columns.
 * @property {string[]} cells In reading order.
 * @property {Map<string, string>} [remembered] Cells by place, from before the block was resized.
 */

/**
 * @param {string} text Plain symbols, as the server writes them.
 * @returns {Block}
 */
export function readBlock(text) {
  const layers = text.split('//').map((layer) => layer.split('/').map((row) => [...row]));
  return { shape: [layers.length, layers[0].length, layers[0][0].length], cells: layers.flat(2) };
}

/** @param {Block} block */
export function writeBlock({ shape, cells }) {
  const separator = (/** @type {number} */ i) =>
    i === 0 || i % shape[COLUMN] !== 0 ? '' : i % (shape[ROW] * shape[COLUMN]) === 0 ? '//' : '/';
  return cells.map((cell, i) => separator(i) + cell).join('');
}

/**
 * @param {number[]} shape
 * @param {string} symbol
 * @returns {Block}
 */
export function filledBlock(shape, symbol) {
  return { shape, cells: Array(shape[LAYER] * shape[ROW] * shape[COLUMN]).fill(symbol) };
}

/**
 * Crops a block, or pads it with a symbol. A cell that was cropped comes back when the block grows again.
 * @param {Block} block
 * @param {number[]} shape
 * @param {string} filler
 * @returns {Block}
 */
export function resizeBlock(block, shape, filler) {
  const remembered = new Map(block.remembered);
  block.cells.forEach((cell, i) => remembered.set(String(placeOf(i, block.shape)), cell));
  const cells = filledBlock(shape, filler).cells.map((cell, i) => remembered.get(String(placeOf(i, shape))) ?? cell);
  return { shape, cells, remembered };
}

/**
 * @param {number} index
 * @param {number[]} shape
 */
export function placeOf(index, shape) {
  return [
    Math.floor(index / shape[COLUMN] / shape[ROW]),
    Math.floor(index / shape[COLUMN]) % shape[ROW],
    index % shape[COLUMN],
  ];
}

/**
 * Whether cells side by side read as the number of another symbol, as `10` does in `pascal:11`. The server refuses those.
 * @param {string} text
 * @param {Pick<import('./api.js').RuleInfo, 'codes' | 'values'>} info
 */
export function spellsNumber(text, { codes, values }) {
  return /^[-\d]\d+$/.test(text) && codes.some((code, i) => values[i] === text && !/\d/.test(code));
}

/**
 * Returns a pattern that can only mean cells.
 * @param {string} text
 * @param {Pick<import('./api.js').RuleInfo, 'codes' | 'values'>} info
 */
export function asCells(text, info) {
  return spellsNumber(text, info) ? `[${text[0]}]${text.slice(1)}` : text;
}
