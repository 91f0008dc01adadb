// The built-in rules, with thumbnails.

import { ask, decodeBytes, onProblem } from './api.js';
import { byId, contextOf, element, notify } from './dom.js';
import { COLUMN, depthWithin, Geometry, ROW } from './geometry.js';
import { drawCurve, isCurve } from './glyphs.js';
import { paintCells, symbolColours } from './palette.js';

const PLAIN_SIDE = 90;
const COLOURFUL_SIDE = 33;
const CURVE_SIDE = 17;
const CURVE_CELL_PIXELS = 10;

/**
 * @param {import('./store.js').Store} store
 * @param {import('./api.js').CatalogueEntry[]} entries
 */
export function followCataloguePanel(store, entries) {
  const cards = entries.map(({ example, description }) => {
    const canvas = element('canvas', { width: 1, height: 1, ariaHidden: 'true' });
    const button = element(
      'button',
      { type: 'button', title: description, value: example },
      canvas,
      element('span', {}, example),
    );
    button.addEventListener('click', () =>
      store.setRule({ rule: example, seed: '', coding: '' }, 'choice').catch(onProblem(notify)),
    );
    return { rule: example, description, canvas, button };
  });
  byId('catalogue').append(...cards.map(({ button }) => button));

  store.watch(
    (state) => [state.source],
    ({ source }) => {
      const current = cards.find(({ rule }) => rule === source.rule.trim().toLowerCase());
      const name = current?.rule ?? (/^[\w:,-]+$/.test(source.rule) ? source.rule : 'custom rule');
      cards.forEach((card) => (card.button.ariaPressed = String(card === current)));
      byId('rule-description').textContent = current?.description ?? 'Choose a rule to start from.';
      byId('rule-name').textContent = name;
      document.title = `${name} · fracgrid`;
    },
  );
  store.watch(
    (state) => [state.dark, state.panel === 'catalogue'],
    async ({ dark, panel }, signal) => {
      for (const { rule, canvas } of panel === 'catalogue' ? cards : []) {
        await drawThumbnail(canvas, rule, dark, signal).catch(onProblem(notify));
      }
    },
  );
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} rule
 * @param {boolean} dark
 * @param {AbortSignal} signal
 */
async function drawThumbnail(canvas, rule, dark, signal) {
  const info = await ask('rule', { rule }, signal);
  const side = isCurve(info) ? CURVE_SIDE : info.background === '.' ? PLAIN_SIDE : COLOURFUL_SIDE;
  const geometry = new Geometry(info, depthWithin(info, side));
  const window = geometry.window({ at: [0n, 0n, 0n], size: [1n, geometry.sides[ROW], geometry.sides[COLUMN]] });
  const cells = decodeBytes((await ask('cells', { rule, depth: geometry.depth, ...window }, signal)).cells);
  const step = isCurve(info) ? CURVE_CELL_PIXELS : 1;
  const [rows, columns] = [ROW, COLUMN].map((axis) => ({ count: Number(geometry.sides[axis]), start: 0, step }));
  Object.assign(canvas, { width: columns.count * step, height: rows.count * step });
  canvas.classList.toggle('strip', geometry.axes === 1);
  if (isCurve(info)) {
    const symbolAt = (/** @type {number} */ row, /** @type {number} */ column) => cells[row * columns.count + column];
    drawCurve(contextOf(canvas), { rows, columns, symbolAt }, info, dark);
  } else {
    paintCells(contextOf(canvas), cells, symbolColours(info, dark));
  }
}
