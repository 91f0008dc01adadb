// Draws what lies over the cells: their borders, the highlighted occurrences, the window, the outline and the mark.

import { COLUMN, LAYER, ROW } from '../base/geometry.js';
import { clamp } from '../base/numbers.js';
import { MARK_COLOUR, themeOf } from '../base/palette.js';
import { takesWindow } from '../state/store.js';
import { boxOf } from '../state/viewport.js';

/**
 * @typedef {import('../state/store.js').State} State
 * @typedef {{left: number, top: number, right: number, bottom: number}} Edges
 */

const LINED_CELL_PIXELS = 10;
const MOST_OUTLINES = 1500;
const SMALLEST_MARK_PIXELS = 10;
const FAR_PIXELS = 1e5;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {State} state
 */
export function drawCellLines(context, { view, layer }) {
  if (view.cellPixels < LINED_CELL_PIXELS) {
    return;
  }
  const { at, size } = view.visibleBox(layer);
  const cells = { at, pitch: [1n, 1n, 1n], counts: size.map(Number) };
  const [ys, xs] = [ROW, COLUMN].map((axis) => {
    const { start, step, count } = view.runOf(cells, axis);
    return Array.from({ length: count + 1 }, (_, i) => Math.round(start + i * step));
  });
  context.fillStyle = '#80889040';
  ys.forEach((y) => context.fillRect(xs[0], y, xs[xs.length - 1] - xs[0], 1));
  xs.forEach((x) => context.fillRect(x, ys[0], 1, ys[ys.length - 1] - ys[0]));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {State} state
 */
export function drawMarks(context, state) {
  const { view, outline, window, mark, layer } = state;
  const { highlight, background, inks } = themeOf(state.dark);
  const meetsLayer = (/** @type {import('../base/geometry.js').Box} */ { at, size }) =>
    layer >= at[LAYER] && layer < at[LAYER] + size[LAYER];
  context.save();
  context.scale(devicePixelRatio, devicePixelRatio);
  drawHighlights(context, state);
  if (window && takesWindow(state) && meetsLayer(window)) {
    drawFrame(context, view.edgesOf(window), inks[1], background, 3);
  }
  if (outline && meetsLayer(outline)) {
    drawFrame(context, view.edgesOf(outline), highlight, background, 4);
  }
  if (mark && mark[LAYER] === layer) {
    drawFrame(context, view.edgesOf(boxOf(mark)), MARK_COLOUR, '#10151c', 2);
  }
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {State} state
 */
function drawHighlights(context, { view, highlights, layer, dark }) {
  if (!highlights || !view.showsCells || highlights.box.at[LAYER] !== layer) {
    return;
  }
  const { box, mask, starts, shape } = highlights;
  const { left, top, right, bottom } = view.edgesOf(box);
  const [width, height] = [view.pixelsPerCell(COLUMN), view.pixelsPerCell(ROW)];
  context.imageSmoothingEnabled = false;
  context.drawImage(mask, left, top, right - left, bottom - top);
  if (view.cellPixels < LINED_CELL_PIXELS) {
    return;
  }
  const [wide, high] = [shape[COLUMN] * width, shape[ROW] * height];
  const corners = starts
    .map((start) => ({ x: left + (start % mask.width) * width, y: top + Math.floor(start / mask.width) * height }))
    .filter(({ x, y }) => x > -wide && y > -high && x < view.frame.width && y < view.frame.height);
  if (corners.length <= MOST_OUTLINES) {
    context.strokeStyle = themeOf(dark).highlight;
    corners.forEach(({ x, y }) => context.strokeRect(Math.round(x) + 1.5, Math.round(y) + 1.5, wide - 3, high - 3));
  }
}

/**
 * Draws a frame that shows on any colour, however small the box is.
 * @param {CanvasRenderingContext2D} context
 * @param {Edges} edges
 * @param {string} colour
 * @param {string} halo
 * @param {number} thickness
 */
function drawFrame(context, edges, colour, halo, thickness) {
  // A canvas draws nothing of a box that has an edge at infinity.
  const [left, top, right, bottom] = [edges.left, edges.top, edges.right, edges.bottom].map((edge) =>
    clamp(edge, -FAR_PIXELS, FAR_PIXELS),
  );
  const [width, height] = [right - left, bottom - top].map((length) => Math.max(length, SMALLEST_MARK_PIXELS));
  for (const { style, lineWidth } of [
    { style: halo, lineWidth: thickness + 3 },
    { style: colour, lineWidth: thickness },
  ]) {
    Object.assign(context, { strokeStyle: style, lineWidth });
    context.strokeRect((left + right - width) / 2, (top + bottom - height) / 2, width, height);
  }
}
