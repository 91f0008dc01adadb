// A block whose cells can be painted, by clicking, dragging, or arrow keys and Space.

import { placeOf } from './blocks.js';
import { showSwatch } from './brushes.js';
import { element } from './dom.js';
import { AXIS_NAMES, COLUMN, LAYER, ROW } from './geometry.js';

/** @typedef {import('./blocks.js').Block} Block */

export const MOST_PAINTED_CELLS = 4096;

export class CellGrid {
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {Block} */
  #block = { shape: [], cells: [] };
  /** @type {string | null} */
  #stroke = null;
  #brushes;
  #onPaint;

  /**
   * @param {string} label
   * @param {import('./brushes.js').Brushes} brushes
   * @param {(block: Block) => void} onPaint
   */
  constructor(label, brushes, onPaint) {
    this.#brushes = brushes;
    this.#onPaint = onPaint;
    this.root = element('div', { className: 'block', role: 'group', ariaLabel: label });
    this.root.addEventListener('pointerdown', (event) => {
      this.#stroke = null;
      if (event.button === 0) {
        this.#paint(event.target);
      }
    });
    this.root.addEventListener('pointermove', (event) => {
      if (event.buttons === 1 && this.#stroke !== null) {
        this.#paint(document.elementFromPoint(event.clientX, event.clientY));
      } else {
        this.#stroke = null;
      }
    });
    this.root.addEventListener('click', (event) => {
      const isFromKeyboard = event.detail === 0;
      this.#stroke = null;
      if (isFromKeyboard) {
        this.#paint(event.target);
      }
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
  #paint(target) {
    const index = this.#buttons.findIndex((button) => button === target);
    if (index < 0) {
      return;
    }
    const { shape, cells } = this.#block;
    const stroke = (this.#stroke ??= this.#brushes.strokeFrom(cells[index]));
    if (cells[index] !== stroke) {
      this.show({ shape, cells: cells.map((cell, i) => (i === index ? stroke : cell)) });
      this.#onPaint(this.#block);
    }
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const columns = this.#block.shape[COLUMN];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const from = this.#buttons.findIndex((button) => button === event.target);
    const next = step && this.#buttons[from + step];
    if (next) {
      event.preventDefault();
      this.#buttons.forEach((button) => (button.tabIndex = button === next ? 0 : -1));
      next.focus();
    }
  }
}
