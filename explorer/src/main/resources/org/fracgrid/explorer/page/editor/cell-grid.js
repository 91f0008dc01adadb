// A block whose cells can be painted, by clicking, dragging, or arrow keys and Space.

import { placeOf } from '../base/blocks.js';
import { element } from '../base/dom.js';
import { AXIS_NAMES, COLUMN, LAYER, ROW } from '../base/geometry.js';
import { showSwatch } from './brushes.js';

/**
 * @typedef {import('../base/blocks.js').Block} Block
 * @typedef {{x: number, y: number, first: number, isClick: boolean}} Stroke Where the pointer last was, the cell where it went
 *     down, and whether it has neither left that cell nor painted it.
 */

export const MOST_PAINTED_CELLS = 4096;

const STROKE_STEP_PIXELS = 5;

export class CellGrid {
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {Block} */
  #block = { shape: [], cells: [] };
  /** @type {Stroke | null} */
  #stroke = null;
  #brushes;
  #onPaint;

  /**
   * @param {string} label
   * @param {import('./brushes.js').Brushes} brushes
   * @param {(block: Block, stroke: object | null) => void} onPaint The cells of a drag share their stroke.
   */
  constructor(label, brushes, onPaint) {
    this.#brushes = brushes;
    this.#onPaint = onPaint;
    this.root = element('div', { className: 'block', role: 'group', ariaLabel: label });
    this.root.addEventListener('pointerdown', (event) => this.#begin(event));
    this.root.addEventListener('click', (event) => {
      const index = this.#indexOf(event.target);
      const isFromKeyboard = event.detail === 0;
      if (index >= 0 && (isFromKeyboard || (this.#stroke?.isClick ?? true))) {
        this.#paint([index], this.#brushes.afterClickOn(this.#block.cells[index]), null);
      }
      this.#stroke = null;
    });
    this.root.addEventListener('keydown', (event) => this.#moveFocus(event));
  }

  /**
   * Keeps the buttons while the shape stays the same, so that a stroke or the focus carries on.
   * @param {Block} block
   */
  show(block) {
    if (String(block.shape) !== String(this.#block.shape)) {
      this.#build(block);
    }
    this.#block = block;
    this.#buttons.forEach((button, i) => {
      const place = placeOf(i, block.shape).flatMap((index, axis) =>
        block.shape[axis] > 1 ? `${AXIS_NAMES[axis]} ${index}` : [],
      );
      showSwatch(button, block.cells[i], this.#brushes.colours.get(block.cells[i]));
      button.title = `${place.join(', ') || 'cell'}: ${block.cells[i]}`;
      button.ariaLabel = button.title;
    });
  }

  /** @param {Block} block */
  #build({ shape, cells }) {
    const perLayer = shape[ROW] * shape[COLUMN];
    this.#buttons = cells.map((_, i) =>
      element('button', { type: 'button', className: 'swatch', tabIndex: i === 0 ? 0 : -1 }),
    );
    this.root.style.setProperty('--columns', String(shape[COLUMN]));
    this.root.replaceChildren(
      ...Array.from({ length: shape[LAYER] }, (_, layer) =>
        element('div', {}, ...this.#buttons.slice(layer * perLayer, (layer + 1) * perLayer)),
      ),
    );
  }

  /** @param {EventTarget | null} target */
  #indexOf(target) {
    return this.#buttons.findIndex((button) => button === target);
  }

  /**
   * A finger paints only by tapping, since its drag scrolls the panel.
   * @param {PointerEvent} event
   */
  #begin({ button, pointerType, target, clientX: x, clientY: y }) {
    const first = this.#indexOf(target);
    this.#stroke = null;
    if (button === 0 && pointerType !== 'touch' && first >= 0) {
      this.#stroke = { x, y, first, isClick: this.#block.cells[first] === this.#brushes.chosen };
      this.#paint([first], this.#brushes.chosen, this.#stroke);
      // The whole window is followed, so that a stroke which overshoots the block paints up to its edge, and can come back.
      const held = new AbortController();
      const options = { signal: held.signal };
      addEventListener('pointermove', (event) => this.#drag(event), options);
      addEventListener('pointerup', () => held.abort(), options);
      addEventListener('pointercancel', () => held.abort(), options);
    }
  }

  /**
   * Paints the whole line from the last event's place, since a fast pointer jumps over cells.
   * @param {PointerEvent} event
   */
  #drag({ buttons, clientX, clientY }) {
    const stroke = this.#stroke;
    if (buttons !== 1 || !stroke) {
      this.#stroke = null;
      return;
    }
    const [right, down] = [clientX - stroke.x, clientY - stroke.y];
    const steps = Math.ceil(Math.hypot(right, down) / STROKE_STEP_PIXELS);
    const crossed = Array.from({ length: steps }, (_, i) =>
      this.#indexOf(document.elementFromPoint(clientX - (right * i) / steps, clientY - (down * i) / steps)),
    ).filter((index) => index >= 0);
    const isClick = stroke.isClick && crossed.every((index) => index === stroke.first);
    this.#paint(crossed, this.#brushes.chosen, Object.assign(stroke, { x: clientX, y: clientY, isClick }));
  }

  /**
   * @param {number[]} indexes
   * @param {string} symbol
   * @param {Stroke | null} stroke
   */
  #paint(indexes, symbol, stroke) {
    const { cells } = this.#block;
    if (indexes.some((index) => cells[index] !== symbol)) {
      this.show({ ...this.#block, cells: cells.map((cell, i) => (indexes.includes(i) ? symbol : cell)) });
      this.#onPaint(this.#block, stroke);
    }
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const columns = this.#block.shape[COLUMN];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const from = this.#indexOf(event.target);
    const next = step && this.#buttons[from + step];
    if (next) {
      event.preventDefault();
      this.#buttons.forEach((button) => (button.tabIndex = button === next ? 0 : -1));
      next.focus();
    }
  }
}
