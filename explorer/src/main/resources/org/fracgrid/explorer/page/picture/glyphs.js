// Writes cells' symbols on them: as a line where the symbols are pieces of one, and otherwise as letters.

import { textOn, themeOf } from '../base/palette.js';

/**
 * @typedef {import('../base/api.js').RuleInfo} RuleInfo
 * @typedef {{count: number, start: number, step: number}} Run Cells along an axis, in device pixels.
 * @typedef {{rows: Run, columns: Run, codeAt: (row: number, column: number) => number}} Cells
 */

/** @type {Record<string, string | undefined>} The sides that each box-drawing character joins: up, down, left and right. */
const ARMS = {
  '─': 'lr',
  '│': 'ud',
  '┌': 'dr',
  '┐': 'dl',
  '└': 'ur',
  '┘': 'ul',
  '├': 'udr',
  '┤': 'udl',
  '┬': 'dlr',
  '┴': 'ulr',
  '┼': 'udlr',
};
const LINE_SHARE = 0.22;
const VEIL_OPACITY = 'd8';

/** @param {RuleInfo} info */
export function isCurve({ codes, background }) {
  return codes.some((code) => ARMS[code]) && codes.every((code) => ARMS[code] || code === background);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Cells} cells
 * @param {RuleInfo} info
 * @param {boolean} dark
 */
export function drawCurve(context, cells, info, dark) {
  const { rows, columns } = cells;
  const { background, inks } = themeOf(dark);
  const width = Math.max(1, Math.round(Math.min(rows.step, columns.step) * LINE_SHARE));
  const fill = (/** @type {number[]} */ [left, top, right, bottom]) =>
    context.fillRect(left, top, right - left, bottom - top);
  context.fillStyle = background + VEIL_OPACITY;
  fill([place(columns, 0), place(rows, 0), place(columns, columns.count), place(rows, rows.count)]);
  context.fillStyle = inks[0];
  forEachCode(cells, info, (code, row, column) => {
    const arms = ARMS[code] ?? '';
    const [x, y] = [place(columns, column + 0.5) - (width >> 1), place(rows, row + 0.5) - (width >> 1)];
    fill([
      arms.includes('l') ? place(columns, column) : x,
      y,
      arms.includes('r') ? place(columns, column + 1) : x + width,
      y + width,
    ]);
    fill([
      x,
      arms.includes('u') ? place(rows, row) : y,
      x + width,
      arms.includes('d') ? place(rows, row + 1) : y + width,
    ]);
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Cells} cells
 * @param {RuleInfo} info
 * @param {string[]} colours Of each code.
 */
export function drawLetters(context, cells, info, colours) {
  const { rows, columns } = cells;
  const inks = colours.map(textOn);
  context.font = `${Math.round(Math.min(rows.step, columns.step) * 0.6)}px ui-monospace, monospace`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  forEachCode(cells, info, (code, row, column) => {
    context.fillStyle = inks[cells.codeAt(row, column)];
    context.fillText(code, place(columns, column + 0.5), place(rows, row + 0.5));
  });
}

/**
 * Passes over the background.
 * @param {Cells} cells
 * @param {RuleInfo} info
 * @param {(code: string, row: number, column: number) => void} action
 */
function forEachCode({ rows, columns, codeAt }, info, action) {
  for (let row = 0; row < rows.count; row++) {
    for (let column = 0; column < columns.count; column++) {
      const code = info.codes[codeAt(row, column)];
      if (code !== info.background) {
        action(code, row, column);
      }
    }
  }
}

/**
 * @param {Run} run
 * @param {number} index
 */
function place({ start, step }, index) {
  return Math.round(start + index * step);
}
