// Guesses the rule behind a picture or some terms, and shows it beside them.

import { showAnswer, showLines } from '../answers/answers.js';
import { ask, decodeBytes, decodeRaster, Latest, unlessRefused } from '../base/api.js';
import { byId, contextOf, element, inputById, onSubmit, typed } from '../base/dom.js';
import { COLUMN, ROW, widen } from '../base/geometry.js';
import { codeColours, paintCells, themeOf } from '../base/palette.js';
import { fieldsOfFile } from '../editor/files.js';

/** @typedef {import('../base/api.js').Guess} Guess */

const PICTURE_PIXELS = 512;
const DIFFERENCE_PIXELS = 5;
const LONGEST_OFFERED_RULE = 1000;
/** By the number of axes. */
const DRAWN_AS = [', drawn in rows', '', ', of which one layer is drawn'];

/**
 * @param {import('../state/store.js').Store} store
 * @returns {(file: File) => void} Opens the panel on a file.
 */
export function followInferPanel(store) {
  const terms = typed('terms', HTMLTextAreaElement);
  const request = new Latest();
  /** @type {File | null} The last file, until terms are typed in its place. */
  let chosen = null;

  const infer = () => {
    const file = chosen ?? new File([terms.value], 'terms.txt');
    byId('data-name').textContent = chosen?.name ?? '';
    showAnswer(
      byId('infer-answer'),
      request.next(),
      (signal) => compare(file, store, signal),
      ({ parts }) => parts,
    );
  };
  terms.addEventListener('input', () => (chosen = null));
  onSubmit('infer-form', infer);
  return (file) => {
    chosen = file;
    terms.value = '';
    inputById('infer-crop').value = '';
    store.update({ panel: 'infer' });
    infer();
  };
}

/**
 * @param {File} file
 * @param {import('../state/store.js').Store} store
 * @param {AbortSignal} signal
 */
async function compare(file, store, signal) {
  const data = await fieldsOfFile(file, 'infer');
  const choices = { factor: inputById('infer-factor').value, crop: inputById('infer-crop').value };
  const guess = await ask('infer', { ...data, ...choices }, signal);
  if (guess.ruleFile === null) {
    const offer = await offerAsRule(data, store, signal);
    return { command: guess.command, parts: [element('p', {}, `No rule was found: ${guess.reason}.`), ...offer] };
  }
  const { ruleFile: rule, depth, at, size, differing } = guess;
  const info = await ask('rule', { rule }, signal);
  const grown = decodeRaster(await ask('tiles', { rule, depth, at, size }, signal)).values;
  const original = await originalOf(file, guess);
  signal.throwIfAborted();

  const { dark } = store.state;
  const colours = codeColours({ ...info, codes: guess.symbols }, dark);
  const differences = guess.differences.map(Number);
  const draw = (/** @type {Uint8Array | Uint16Array} */ cells, /** @type {number[]} */ marked) =>
    drawCells(cells, size, differences[0] ?? 0, colours, marked, themeOf(dark).highlight);
  const figure = (/** @type {string} */ caption, /** @type {HTMLCanvasElement} */ canvas) =>
    element(
      'figure',
      {},
      element('figcaption', {}, caption),
      Object.assign(canvas, { role: 'img', ariaLabel: caption }),
    );
  const verdict =
    differing === '0' ? 'matches every one' : `gets ${differing} of them wrong, which are marked in its picture`;
  const parts = [
    element(
      'div',
      { className: 'comparison' },
      figure('The data', original ?? draw(decodeBytes(guess.cells), [])),
      figure(
        `The rule at depth ${depth}${at.some((index) => index !== '0') ? `, from ${at}` : ''}`,
        draw(grown, differences),
      ),
    ),
    element(
      'p',
      { id: 'infer-verdict' },
      `The data has ${size.join(' × ')} cells${DRAWN_AS[size.length - 1]}. This guess ${verdict}.`,
    ),
    element(
      'button',
      { id: 'use-guess', type: 'button', onclick: () => store.chooseRule(rule, Number(depth)) },
      'Explore this rule',
    ),
    showLines(rule, 'the rule'),
  ];
  return { command: guess.command, warnings: guess.warnings, parts };
}

/**
 * A small drawing shows too little to infer from, but may be a generator itself.
 * @param {Record<string, string>} file
 * @param {import('../state/store.js').Store} store
 * @param {AbortSignal} signal
 */
async function offerAsRule(file, store, signal) {
  const rule = (await unlessRefused(ask('open', file, signal)))?.rule.trimEnd();
  if (!rule || rule.length > LONGEST_OFFERED_RULE || !(await unlessRefused(ask('rule', { rule }, signal)))) {
    return [];
  }
  const onclick = () => store.chooseRule(rule);
  return [element('button', { id: 'use-as-rule', type: 'button', onclick }, 'Use it as a generator')];
}

/**
 * Returns the part of a picture that holds the cells, if the browser can read the picture.
 * @param {File} file
 * @param {Guess} guess
 */
async function originalOf(file, { pixels }) {
  const bitmap = pixels && (await createImageBitmap(file).catch(() => null));
  if (!pixels || !bitmap) {
    return null;
  }
  const [top, left, height, width] = [...pixels.at, ...pixels.size].map(Number);
  const canvas = element('canvas', { width, height });
  contextOf(canvas).drawImage(bitmap, -left, -top);
  return canvas;
}

/**
 * Draws terms wrapped into rows, and of several layers only one.
 * @param {Uint8Array | Uint16Array} cells
 * @param {string[]} size
 * @param {number} shownCell A cell of the layer to draw.
 * @param {string[]} colours
 * @param {number[]} marked
 * @param {string} highlight
 */
function drawCells(cells, size, shownCell, colours, marked, highlight) {
  const shape = widen(size.map(Number), 1);
  const area = shape[ROW] * shape[COLUMN];
  const first = shownCell - (shownCell % area);
  const columns = size.length === 1 ? 2 ** Math.ceil(Math.log2(area) / 2) : shape[COLUMN];
  const rows = Math.ceil(area / columns);
  const small = element('canvas', { width: columns, height: rows });
  paintCells(contextOf(small), cells.subarray(first, first + area), colours);
  const step = Math.ceil(PICTURE_PIXELS / Math.max(rows, columns));
  const canvas = element('canvas', { width: columns * step, height: rows * step });
  const context = Object.assign(contextOf(canvas), { imageSmoothingEnabled: false, fillStyle: highlight });
  context.drawImage(small, 0, 0, canvas.width, canvas.height);
  const side = Math.max(step, (DIFFERENCE_PIXELS * canvas.width) / PICTURE_PIXELS);
  for (const cell of marked.map((index) => index - first)) {
    context.fillRect((cell % columns) * step, Math.floor(cell / columns) * step, side, side);
  }
  return canvas;
}
