// The rule editor: the text, the painter, and the history that they share.

import { byId, inputById, onClick, saveFile, setFieldError, setValue, typed } from '../base/dom.js';
import { symbolColours } from '../base/palette.js';
import { EditHistory } from './edit-history.js';
import { codesOf, paintingOf, writeCoding, writePainting } from './painting.js';
import { followParameters } from './parameters.js';
import { RulePainter } from './rule-painter.js';

/**
 * @typedef {import('../base/api.js').RuleSource} RuleSource
 * @typedef {import('./painting.js').Painting} Painting
 * @typedef {{source: RuleSource, painting: Painting | null}} Version Text has no painting until it has been read. A painting
 *     stays one even while it is no rule, as when blocks do not fit halfway through resizing them.
 */

const BLANK_RULE = 'seed: X\n. -> .../.../...\nX -> XXX/XXX/XXX';
const TYPING_PAUSE_MS = 1500;
const FIELDS = /** @type {const} */ (['rule', 'seed', 'coding']);

export class RulePanel {
  #store;
  /** @type {EditHistory<Version>} */
  #history;
  #painter;
  #fields = { rule: typed('rule', HTMLTextAreaElement), seed: inputById('seed'), coding: inputById('coding') };
  #typing = { name: '', time: 0 };

  /**
   * @param {import('../state/store.js').Store} store
   * @param {import('../base/api.js').CatalogueEntry[]} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
    this.#history = new EditHistory(/** @type {Version} */ ({ source: store.state.draft, painting: null }));
    this.#painter = new RulePainter(paintingOf(store.state.info), (painting, group) =>
      this.#commit({ source: writePainting(painting, store.state.draft), painting }, group),
    );
    for (const name of FIELDS) {
      this.#fields[name].addEventListener('input', () => this.#type(name, this.#fields[name].value));
      this.#fields[name].addEventListener('blur', () => this.#showText());
    }
    followParameters(store, catalogue, (rule) => this.#type('rule', rule));
    onClick('undo', () => this.#travel(-1));
    onClick('redo', () => this.#travel(1));
    onClick('new-rule', () => store.chooseRule(BLANK_RULE));
    onClick('save-rule', () => this.#save());
    addEventListener('keydown', (event) => this.#followUndoKeys(event));
    store.watch(
      (state) => [state.draft, state.source, state.ruleProblem, state.dark, state.panel === 'rule'],
      () => this.#show(),
    );
  }

  /**
   * @param {Version} version
   * @param {unknown} group
   */
  #commit(version, group) {
    const begins = this.#history.record(version, group);
    this.#store.editRule(version.source, begins ? 'rule' : undefined);
  }

  /**
   * @param {keyof RuleSource} name
   * @param {string} text
   */
  #type(name, text) {
    const time = performance.now();
    if (name !== this.#typing.name || time - this.#typing.time > TYPING_PAUSE_MS) {
      this.#typing = { name, time };
    }
    this.#typing.time = time;
    this.#commit({ source: { ...this.#store.state.draft, [name]: text }, painting: null }, this.#typing);
  }

  /** @param {1 | -1} direction */
  #travel(direction) {
    if (this.#history.canMove(direction)) {
      this.#history.move(direction);
      this.#store.editRule(this.#history.current.source, 'rule');
    }
  }

  /**
   * The browser's own undo knows only the last field that was typed in, and nothing of the strokes since.
   * @param {KeyboardEvent} event
   */
  #followUndoKeys(event) {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : '';
    const isInOtherField = event.target instanceof Element && event.target.closest('form input');
    if ((key === 'z' || key === 'y') && this.#store.state.panel === 'rule' && !isInOtherField) {
      event.preventDefault();
      this.#travel(key === 'y' || event.shiftKey ? 1 : -1);
    }
  }

  #save() {
    const { source, painting } = this.#history.current;
    const text = painting ? writePainting(painting, { rule: source.rule, seed: '', coding: '' }).rule : source.rule;
    saveFile(new Blob([`${text}\n`], { type: 'application/octet-stream' }), 'fracgrid.rule');
  }

  #show() {
    const { draft, source, info, ruleProblem, dark, panel } = this.#store.state;
    if (FIELDS.some((name) => draft[name] !== this.#history.current.source[name])) {
      this.#history.record({ source: draft, painting: null });
    }
    const version = this.#history.current;
    if (panel !== 'rule') {
      return;
    }
    version.painting ??= draft === source ? paintingOf(info) : null;
    this.#showText();
    FIELDS.forEach((id) => setFieldError(id, id === (ruleProblem?.field ?? 'rule') ? ruleProblem?.message : ''));
    typed('undo', HTMLButtonElement).disabled = !this.#history.canMove(-1);
    typed('redo', HTMLButtonElement).disabled = !this.#history.canMove(1);
    // A stroke would write the last good rule over the text.
    byId('rule-painter').inert = !version.painting;
    const colours = symbolColours(info, dark);
    this.#painter.show(
      version.painting ?? paintingOf(info),
      new Map(info.symbols.map((symbol, i) => [symbol, colours[i]])),
    );
  }

  /** An empty Seed or Coding field shows the rule's own, ready to be changed. */
  #showText() {
    const { draft, info } = this.#store.state;
    const own = { rule: '', seed: info.seed, coding: writeCoding(codesOf(info)) };
    for (const name of FIELDS) {
      const field = this.#fields[name];
      const isBeingCleared = field === document.activeElement && field.value === '';
      setValue(field, draft[name] || (isBeingCleared ? '' : own[name]));
      field.classList.toggle('inherited', !draft[name]);
    }
  }
}
