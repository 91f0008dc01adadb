// Picks a cell that is worth zooming to. Almost every cell of a deep fractal lies in a vast blank, so this takes the nearest
// tile in view that has more than one colour, and goes down through such tiles to where two symbols meet.

import { ask, decodeBytes } from './api.js';
import { readBlock } from './blocks.js';
import { COLUMN, LAYER, ROW } from './geometry.js';
import { LEGIBLE_PIXELS } from './viewport.js';

/**
 * @typedef {object} Stage What a symbol becomes one level down, in the layer that is shown.
 * @property {number[][]} children For each symbol, in reading order.
 * @property {boolean[]} isMixed For each symbol, whether its tile on the lower level has more than one colour.
 */

const MIXED = -1;

/**
 * @param {import('./store.js').State} state
 * @param {import('./viewport.js').Pixel} pixel Where to look first.
 * @param {AbortSignal} signal
 * @returns {Promise<bigint[]>} The cell at the pixel, if all is blank.
 */
export async function findDetail({ source, info, view, layer }, pixel, signal) {
  const { geometry } = view;
  const level = view.levelFor(LEGIBLE_PIXELS);
  const [rows, columns] = view.spans(level);
  const at = [layer / geometry.tileSide(LAYER, level), rows.first, columns.first];
  const window = geometry.window({ at, size: [1, rows.count, columns.count].map(BigInt) });
  const tiles = decodeBytes(
    (await ask('cells', { ...source, depth: geometry.depth - level, ...window }, signal)).cells,
  );
  const { stages, isMixed } = stagesUpTo(level, info, geometry.factors, layer);
  let nearest = null;
  for (const [index, symbol] of tiles.entries()) {
    const [row, column] = [Math.floor(index / columns.count), index % columns.count];
    const distance = Math.hypot(
      rows.start + (row + 0.5) * rows.step - pixel.y,
      columns.start + (column + 0.5) * columns.step - pixel.x,
    );
    if (isMixed[symbol] && distance < (nearest?.distance ?? Infinity)) {
      nearest = { distance, symbol, row, column };
    }
  }
  if (!nearest) {
    return view.cellNear(pixel, layer);
  }
  const tile = [rows.first + BigInt(nearest.row), columns.first + BigInt(nearest.column)];
  return [layer, ...descend(nearest.symbol, tile, stages, geometry.factors)];
}

/**
 * @param {number} level
 * @param {import('./api.js').RuleInfo} info
 * @param {number[]} factors
 * @param {bigint} layer
 */
function stagesUpTo(level, info, factors, layer) {
  const area = factors[ROW] * factors[COLUMN];
  const blocks = info.blocks.map((text) => readBlock(text).cells.map((cell) => info.symbols.indexOf(cell)));
  const layers = Array.from({ length: factors[LAYER] }, (_, index) => {
    const children = blocks.map((cells) => cells.slice(index * area, (index + 1) * area));
    return { children, kinds: children.map((cells) => [...new Set(cells)]) };
  });
  /** @type {Stage[]} */
  const stages = [];
  let codes = info.coding.map(Number);
  const mixed = () => codes.map((code) => code === MIXED);
  for (let rest = layer; stages.length < level; rest /= BigInt(factors[LAYER])) {
    const { children, kinds } = layers[Number(rest % BigInt(factors[LAYER]))];
    const below = codes;
    stages.push({ children, isMixed: mixed() });
    codes = kinds.map(([first, ...others]) =>
      others.every((kind) => below[kind] === below[first]) ? below[first] : MIXED,
    );
  }
  return { stages: stages.reverse(), isMixed: mixed() };
}

/**
 * The choices look random, so as to land on a typical place and not on a corner, and are the same every time.
 * @param {number} symbol
 * @param {bigint[]} tile Its row and column.
 * @param {Stage[]} stages
 * @param {number[]} factors
 */
function descend(symbol, [row, column], stages, factors) {
  let random = 1;
  for (const { children, isMixed } of stages) {
    const cells = children[symbol];
    const mixed = cells.flatMap((child, index) => (isMixed[child] ? index : []));
    const choices =
      mixed.length > 0 ? mixed : cells.flatMap((child, index) => (child === cells[index + 1] ? [] : index));
    random = (random * 48_271) % 2_147_483_647;
    const index = choices[random % choices.length];
    symbol = cells[index];
    row = row * BigInt(factors[ROW]) + BigInt(Math.floor(index / factors[COLUMN]));
    column = column * BigInt(factors[COLUMN]) + BigInt(index % factors[COLUMN]);
  }
  return [row, column];
}
