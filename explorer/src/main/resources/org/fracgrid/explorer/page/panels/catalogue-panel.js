// The built-in rules, with thumbnails.

import { ask, decodeRaster, onProblem } from '../base/api.js';
import { byId, contextOf, element, notifyOf } from '../base/dom.js';
import { COLUMN, depthWithin, Geometry, ROW } from '../base/geometry.js';
import { codeColours, paintCells } from '../base/palette.js';
import { plainSource } from '../base/source.js';
import { drawCurve, isCurve } from '../picture/glyphs.js';
import { loadMesh } from '../solid/mesh-loading.js';
import { MeshRenderer } from '../solid/mesh-renderer.js';
import { USUAL_CAMERA } from '../state/camera.js';

const PLAIN_SIDE = 90;
const COLOURFUL_SIDE = 33;
const CURVE_SIDE = 17;
const SOLID_SIDE = 12;
const CURVE_CELL_PIXELS = 10;
const SOLID_PIXELS = 243;

/** A browser allows few WebGL contexts, so the cards share one. */
const solidCanvas = element('canvas', { width: SOLID_PIXELS, height: SOLID_PIXELS });
/** @type {MeshRenderer | null} */
let solidRenderer = null;

/**
 * @param {import('../state/store.js').Store} store
 * @param {import('../base/api.js').CatalogueEntry[]} entries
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
    button.addEventListener('click', () => store.chooseRule(example));
    return { rule: example, description, canvas, button };
  });
  byId('catalogue').append(...cards.map(({ button }) => button));

  store.watch(
    (state) => [state.source],
    ({ source }) => {
      const current = cards.find(({ rule }) => rule === source.rule.trim().toLowerCase());
      const name = current?.rule ?? (/^[^\n>]+$/.test(source.rule) ? source.rule : 'custom rule');
      cards.forEach((card) => (card.button.ariaPressed = String(card === current)));
      byId('rule-description').textContent = current?.description ?? 'Choose a rule to start from.';
      byId('rule-name').textContent = source.where.trim() ? `part of ${name}` : name;
      document.title = `${name} · fracgrid`;
    },
  );
  store.watch(
    (state) => [state.dark, state.panel === 'catalogue'],
    async ({ dark, panel }, signal) => {
      for (const { rule, canvas } of panel === 'catalogue' ? cards : []) {
        await drawThumbnail(canvas, rule, dark, signal).catch(onProblem(notifyOf));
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
  const within = (/** @type {number} */ side) => {
    const depth = depthWithin(info, side);
    return new Geometry(info, depth, info.sizes[depth]);
  };
  const solid = within(SOLID_SIDE);
  if (solid.axes === 3 && (solidRenderer ??= MeshRenderer.on(solidCanvas)) && !solidRenderer.isLost) {
    const whole = { at: [0n, 0n, 0n], size: solid.sides };
    const plain = { source: plainSource(rule), info, dark, solid: '', pattern: '', motif: null, outline: null };
    solidRenderer.load((await loadMesh(plain, solid.depth, { whole, shown: whole }, signal)).mesh);
    solidRenderer.draw(USUAL_CAMERA, '#00000000');
    Object.assign(canvas, { width: SOLID_PIXELS, height: SOLID_PIXELS, className: 'solid' });
    contextOf(canvas).drawImage(solidCanvas, 0, 0);
    return;
  }
  const geometry = within(isCurve(info) ? CURVE_SIDE : info.background === '.' ? PLAIN_SIDE : COLOURFUL_SIDE);
  const window = geometry.window({ at: [0n, 0n, 0n], size: [1n, geometry.sides[ROW], geometry.sides[COLUMN]] });
  const cells = decodeRaster(await ask('tiles', { rule, depth: geometry.depth, ...window }, signal)).values;
  const step = isCurve(info) ? CURVE_CELL_PIXELS : 1;
  const [rows, columns] = [ROW, COLUMN].map((axis) => ({ count: Number(geometry.sides[axis]), start: 0, step }));
  Object.assign(canvas, { width: columns.count * step, height: rows.count * step });
  canvas.classList.toggle('strip', geometry.axes === 1);
  if (isCurve(info)) {
    const codeAt = (/** @type {number} */ row, /** @type {number} */ column) => cells[row * columns.count + column];
    drawCurve(contextOf(canvas), { rows, columns, codeAt }, info, dark);
  } else {
    paintCells(contextOf(canvas), cells, codeColours(info, dark));
  }
}
