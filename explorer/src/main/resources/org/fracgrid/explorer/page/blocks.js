// Blocks of cells as the editors hold them.

import { COLUMN, LAYER, ROW } from './geometry.js';

/** @typedef {{shape: number[], cells: string[]}} Block Layers, rows and columns, and the cells in reading order. */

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
 * Crops a block, or pads it with a symbol.
 * @param {Block} block
 * @param {number[]} shape
 * @param {string} filler
 * @returns {Block}
 */
export function resizeBlock(block, shape, filler) {
  const old = block.shape;
  const cells = Array.from({ length: shape[LAYER] * shape[ROW] * shape[COLUMN] }, (_, i) => {
    const [layer, row, column] = placeOf(i, shape);
    const isOld = layer < old[LAYER] && row < old[ROW] && column < old[COLUMN];
    return isOld ? block.cells[(layer * old[ROW] + row) * old[COLUMN] + column] : filler;
  });
  return { shape, cells };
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
