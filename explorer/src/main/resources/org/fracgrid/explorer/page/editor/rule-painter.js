// The controls that paint a rule: its blocks, their sizes, the seed and the coding.

import { resizeBlock } from '../base/blocks.js';
import { byId, element, notify, setValue, typed } from '../base/dom.js';
import { Brushes } from './brushes.js';
import { CellGrid, MOST_PAINTED_CELLS } from './cell-grid.js';
import { freeSymbol, seedOf, withBlocks, withoutSymbol, withSymbol } from './painting.js';
import { followShapeFields } from './shape-fields.js';

/** @typedef {import('./painting.js').Painting} Painting */

const ALL_BLOCKS = 'all';
const SEED = 'seed';
const NEW_SYMBOL_COLOUR = '#808890';

export class RulePainter {
  #painting;
  #onEdit;
  #brushes = new Brushes(byId('rule-brushes'));
  #resized = typed('rule-resized', HTMLSelectElement);
  #seedGrid = new CellGrid('Seed', this.#brushes, (seed, stroke) => this.#onEdit({ ...this.#painting, seed }, stroke));
  /** @type {CellGrid[]} One for each entry. */
  #grids = [];
  /** @type {Map<string, HTMLInputElement>} */
  #codeFields = new Map();
  /** Names the entries that the controls were built for. */
  #layout = '';
  #showShape;

  /**
   * @param {Painting} painting
   * @param {(painting: Painting, group?: unknown) => void} onEdit Edits of one group are one step for Undo.
   */
  constructor(painting, onEdit) {
    this.#painting = painting;
    this.#onEdit = onEdit;
    this.#showShape = followShapeFields(
      'rule-shape',
      () => this.#resizedBlocks().map(({ shape }) => shape),
      (reshape) => this.#resize(reshape),
    );
    this.#resized.addEventListener('change', this.#showShape);
    byId('add-symbol').addEventListener('click', () => this.#addSymbol());
  }

  /**
   * @param {Painting} painting
   * @param {Map<string, string>} colours Of the symbols that the picture has.
   */
  show(painting, colours) {
    const { entries, codes } = painting;
    const symbols = [...codes.keys()];
    const seed = seedOf(painting);
    const layout = String([symbols, entries.map(({ step, symbol }) => step + symbol)]);
    this.#painting = painting;
    this.#brushes.offer(
      symbols,
      symbols.map((symbol) => colours.get(symbol) ?? NEW_SYMBOL_COLOUR),
    );
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#build();
    }
    this.#showShape();
    this.#codeFields.forEach((field, symbol) =>
      setValue(field, field === document.activeElement && !field.value ? '' : (codes.get(symbol) ?? '')),
    );
    const cells = entries.reduce((sum, { block }) => sum + block.cells.length, seed.cells.length);
    byId('rule-blocks').hidden = cells > MOST_PAINTED_CELLS;
    byId('rule-too-large').hidden = cells <= MOST_PAINTED_CELLS;
    if (cells <= MOST_PAINTED_CELLS) {
      entries.forEach(({ block }, i) => this.#grids[i].show(block));
      this.#seedGrid.show(seed);
    }
  }

  #build() {
    const { entries, codes } = this.#painting;
    const hasSteps = entries.some(({ step }) => step > 0);
    const names = entries.map(({ step, symbol }) => `Block of ${symbol}${hasSteps ? `, step ${step + 1}` : ''}`);
    this.#grids = names.map(
      (name, index) =>
        new CellGrid(name, this.#brushes, (painted, stroke) =>
          this.#onEdit(
            withBlocks(this.#painting, ({ block }, i) => (i === index ? painted : block)),
            stroke,
          ),
        ),
    );
    byId('rule-blocks').replaceChildren(
      ...entries.flatMap(({ step, symbol }, i) => [
        ...(hasSteps && step !== entries[i - 1]?.step ? [element('h2', {}, `Step ${step + 1}`)] : []),
        this.#card(symbol, this.#grids[i]),
      ]),
      element('figure', {}, element('figcaption', {}, 'Seed'), this.#seedGrid.root),
    );
    this.#resized.replaceChildren(
      element('option', { value: ALL_BLOCKS }, 'All blocks'),
      element('option', { value: SEED }, 'The seed'),
      ...names.map((name, i) => element('option', { value: String(i) }, name)),
    );
    this.#codeFields = new Map([...codes.keys()].map((symbol) => [symbol, this.#codeField(symbol)]));
    byId('rule-codes').replaceChildren(
      ...[...this.#codeFields].map(([symbol, field]) =>
        element('label', {}, element('code', {}, `${symbol} →`), field),
      ),
    );
  }

  /**
   * @param {string} symbol
   * @param {CellGrid} grid
   */
  #card(symbol, grid) {
    const remove = element('button', { type: 'button', className: 'quiet', ariaLabel: `Remove symbol ${symbol}` }, '×');
    remove.hidden = this.#painting.codes.size === 1;
    remove.addEventListener('click', () => this.#onEdit(withoutSymbol(this.#painting, symbol)));
    return element('figure', {}, element('figcaption', {}, element('code', {}, `${symbol} →`), remove), grid.root);
  }

  /** @param {string} symbol */
  #codeField(symbol) {
    const field = element('input', { ariaLabel: `${symbol} shows as`, placeholder: symbol, autocapitalize: 'off' });
    field.addEventListener('input', () => {
      const codes = new Map(this.#painting.codes).set(symbol, field.value.trim() || symbol);
      this.#onEdit({ ...this.#painting, codes }, field);
    });
    return field;
  }

  /** @param {number} index */
  #isResized(index) {
    return [ALL_BLOCKS, String(index)].includes(this.#resized.value);
  }

  #resizedBlocks() {
    return this.#resized.value === SEED
      ? [this.#painting.seed]
      : this.#painting.entries.filter((_, i) => this.#isResized(i)).map(({ block }) => block);
  }

  /** @param {(shape: number[]) => number[]} reshape A new cell repeats the symbol whose block it is in. */
  #resize(reshape) {
    const { seed } = this.#painting;
    this.#onEdit(
      this.#resized.value === SEED
        ? { ...this.#painting, seed: resizeBlock(seed, reshape(seed.shape), seed.cells[0]) }
        : withBlocks(this.#painting, ({ symbol, block }, i) =>
            this.#isResized(i) ? resizeBlock(block, reshape(block.shape), symbol) : block,
          ),
    );
  }

  #addSymbol() {
    const symbol = freeSymbol(this.#painting);
    if (symbol) {
      this.#brushes.chosen = symbol;
      this.#onEdit(withSymbol(this.#painting, symbol));
    } else {
      notify('Every letter is in use; type further symbols in the rule');
    }
  }
}
