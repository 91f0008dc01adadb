// The rule editor: painted blocks, and the same rule as text.

import { onProblem } from './api.js';
import { Brushes } from './brushes.js';
import { CellGrid, MOST_PAINTED_CELLS } from './cell-grid.js';
import { byId, element, inputById, setFieldError, setValue, typed } from './dom.js';
import { symbolColours } from './palette.js';
import { RuleDraft } from './rule-draft.js';
import { followShapeFields } from './shape-fields.js';

/** @typedef {import('./api.js').RuleSource} RuleSource */

export class RulePanel {
  #store;
  #draft;
  #fields = { rule: typed('rule', HTMLTextAreaElement), seed: inputById('seed'), coding: inputById('coding') };
  #brushes = new Brushes(byId('rule-brushes'));
  /** @type {Map<string, CellGrid>} */
  #grids = new Map();
  #seedGrid = new CellGrid('Seed', this.#brushes, (block) => this.#edit(() => (this.#draft.seed = block)));
  #showShape = followShapeFields('rule-shape', (shape) => this.#edit(() => this.#draft.resize(shape)));

  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.#store = store;
    this.#draft = new RuleDraft(store.state.info);
    const { rule, seed, coding } = this.#fields;
    for (const field of [rule, seed, coding]) {
      field.addEventListener('input', () => this.#submit({ rule: rule.value, seed: seed.value, coding: coding.value }));
    }
    byId('add-symbol').addEventListener('click', () => this.#addSymbol());
    store.watch(
      (state) => [state.source],
      ({ source, info }) => {
        this.#draft = new RuleDraft(info);
        this.#showSource(source);
        this.#showError('', null);
        seed.placeholder = info.seed;
      },
    );
    store.watch(
      (state) => [state.source, state.dark, state.panel === 'rule'],
      (state) => state.panel === 'rule' && this.#showBlocks(),
    );
  }

  /** @param {import('./address.js').BadRule} bad */
  showBadRule({ source, message, field }) {
    this.#showSource(source);
    this.#showError(message, field);
  }

  /** @param {RuleSource} source */
  #submit(source) {
    this.#store.setRule(source, 'edit').catch(onProblem((message, field) => this.#showError(message, field)));
  }

  /** @param {() => unknown} change */
  #edit(change) {
    change();
    const source = this.#draft.toSource(this.#store.state.source);
    this.#showSource(source);
    this.#submit(source);
  }

  #addSymbol() {
    const symbol = this.#draft.addSymbol();
    if (symbol) {
      this.#edit(() => (this.#brushes.chosen = symbol));
    } else {
      this.#showError('every letter is in use; type further symbols in the rule', null);
    }
  }

  /** @param {RuleSource} source */
  #showSource(source) {
    setValue(this.#fields.rule, source.rule);
    setValue(this.#fields.seed, source.seed);
    setValue(this.#fields.coding, source.coding);
  }

  /**
   * @param {string} message
   * @param {string | null} field
   */
  #showError(message, field) {
    Object.keys(this.#fields).forEach((id) => setFieldError(id, id === (field ?? 'rule') ? message : ''));
  }

  #showBlocks() {
    const { info, dark } = this.#store.state;
    const { blocks, seed, shape } = this.#draft;
    const isPaintable = blocks.size * shape[0] * shape[1] * shape[2] + seed.cells.length <= MOST_PAINTED_CELLS;
    this.#showShape(shape);
    this.#brushes.offer(info.symbols, symbolColours(info, dark));
    byId('rule-painter').hidden = !isPaintable;
    byId('rule-too-large').hidden = isPaintable;
    if (!isPaintable) {
      return;
    }
    if (String([...this.#grids.keys()]) !== String([...blocks.keys()])) {
      this.#grids.clear();
      const cards = [...blocks.keys()].map((symbol) => this.#card(symbol));
      byId('rule-blocks').replaceChildren(
        ...cards,
        element('figure', {}, element('figcaption', {}, 'Seed'), this.#seedGrid.root),
      );
    }
    blocks.forEach((block, symbol) => this.#grids.get(symbol)?.show(block));
    this.#seedGrid.show(seed);
  }

  /** @param {string} symbol */
  #card(symbol) {
    const grid = new CellGrid(`Block of ${symbol}`, this.#brushes, (block) =>
      this.#edit(() => this.#draft.blocks.set(symbol, block)),
    );
    const remove = element('button', { type: 'button', className: 'quiet', ariaLabel: `Remove symbol ${symbol}` }, '×');
    remove.disabled = this.#draft.blocks.size === 1;
    remove.addEventListener(
      'click',
      () => this.#draft.blocks.size > 1 && this.#edit(() => this.#draft.removeSymbol(symbol)),
    );
    this.#grids.set(symbol, grid);
    return element('figure', {}, element('figcaption', {}, element('code', {}, `${symbol} →`), remove), grid.root);
  }
}
