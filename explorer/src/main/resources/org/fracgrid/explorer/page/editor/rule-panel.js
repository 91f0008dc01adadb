// The rule editor: the text, its options, the painter, and the history that they share.

import { byId, inputById, onClick, saveFile, setFieldError, setValue, typed } from '../base/dom.js';
import { symbolColours } from '../base/palette.js';
import { isSameSource, lineOf, SOURCE_FIELDS, withoutLine } from '../base/source.js';
import { EditHistory, Typing } from './edit-history.js';
import { codesOf, paintingOf, whyNotPaintable } from './painting.js';
import { followParameters } from './parameters.js';
import { RulePainter } from './rule-painter.js';
import { readPainting, withoutGuessHeading, writeCoding, writePainting, writeRuleFile } from './rule-text.js';

/**
 * @typedef {import('../base/source.js').RuleSource} RuleSource
 * @typedef {import('./painting.js').Painting} Painting
 *
 * @typedef {object} Version
 * @property {RuleSource} source
 * @property {Painting | null} painting Text has none until it has been read. A painting stays one even while it is no rule, as
 *     when blocks do not fit halfway through resizing them.
 * @property {boolean} [isPainted] Whether it came from the painter.
 */

const BLANK_RULE = 'seed: X\n. -> .../.../...\nX -> XXX/XXX/XXX';
const NO_PAINTING = {
  entries: [],
  seed: { shape: [1, 1, 1], cells: ['X'] },
  codes: new Map(),
  lines: [],
  order: '',
};

/** @param {keyof RuleSource} name */
function fieldOf(name) {
  return name === 'rule' ? typed(name, HTMLTextAreaElement) : inputById(name);
}

/** @param {import('../state/store.js').State} state */
function usesOptions({ draft, info }) {
  return Boolean(draft.where || draft.values || draft.keep || draft.sample) || info.kind === 'random';
}

export class RulePanel {
  #store;
  /** @type {EditHistory<Version>} */
  #history;
  #painter;
  #typing = new Typing();

  /**
   * @param {import('../state/store.js').Store} store
   * @param {import('../base/api.js').CatalogueEntry[]} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
    this.#history = new EditHistory(/** @type {Version} */ ({ source: store.state.draft, painting: null }));
    this.#painter = new RulePainter(NO_PAINTING, (painting, group) => {
      const source = writePainting(painting, withoutGuessHeading(store.state.draft));
      this.#commit(
        { source, painting, isPainted: true },
        group instanceof HTMLInputElement ? this.#typing.group : group,
      );
    });
    this.#followTyping();
    for (const name of SOURCE_FIELDS) {
      fieldOf(name).addEventListener('input', () => this.#type(name, fieldOf(name).value));
      fieldOf(name).addEventListener('blur', () => this.#showText());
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
    store.watch(
      (state) => [usesOptions(state)],
      (state) => (typed('rule-options', HTMLDetailsElement).open ||= usesOptions(state)),
    );
  }

  /** Each edit is noted before its own field hears of it. By then, the text that it replaced is no longer selected. */
  #followTyping() {
    let replaces = false;
    byId('rule-panel').addEventListener('beforeinput', ({ target }) => {
      const { selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (target);
      replaces = selectionStart !== selectionEnd;
    });
    const note = (/** @type {Event} */ event) => {
      this.#typing.note(event.target, event instanceof InputEvent ? event.inputType : '', replaces, event.timeStamp);
      replaces = false;
    };
    byId('rule-panel').addEventListener('input', note, { capture: true });
  }

  /**
   * @param {Version} version
   * @param {unknown} group
   */
  #commit(version, group) {
    const begins = this.#history.record(version, group);
    return this.#store.editRule(version.source, begins ? 'rule' : undefined);
  }

  /**
   * @param {keyof RuleSource} name
   * @param {string} text
   */
  async #type(name, text) {
    const { group } = this.#typing;
    const source = { ...this.#store.state.draft, [name]: text };
    const removesCoding = name === 'coding' && !text.trim();
    if (removesCoding || (name === 'values' && !text.trim())) {
      source.rule = (removesCoding ? [name] : [name, 'correlate']).reduce(withoutLine, source.rule);
    }
    await this.#commit({ source, painting: null }, group);
    const { written, source: taken } = this.#store.state;
    if (removesCoding && taken === source && written && writeCoding(codesOf(written))) {
      // A built-in rule's coding goes only when another replaces it, so this gives one that changes nothing.
      const [symbol] = written.symbols;
      this.#commit({ source: { ...source, coding: `${symbol}->${symbol}` }, painting: null }, group);
    }
  }

  /** @param {1 | -1} direction */
  #travel(direction) {
    if (this.#history.canMove(direction)) {
      this.#history.move(direction);
      this.#store.editRule(this.#history.current.source, 'rule');
      this.#showText(true);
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

  /** This needs nothing of the server, so that work can be saved when that has stopped. */
  #save() {
    const { source, painting } = this.#history.current;
    const text = writeRuleFile(painting ? writePainting(painting, source) : source);
    saveFile(new Blob([text], { type: 'application/octet-stream' }), 'fracgrid.rule');
  }

  #show() {
    const { draft, source, written, ruleProblem, dark, panel } = this.#store.state;
    if (!isSameSource(draft, this.#history.current.source)) {
      this.#history.record({ source: draft, painting: null });
    }
    const version = this.#history.current;
    this.#showProblem(Boolean(version.isPainted));
    if (panel !== 'rule') {
      return;
    }
    const obstacle = whyNotPaintable(written);
    const lastGood = written && !obstacle ? paintingOf(written) : null;
    version.painting ??= draft === source ? lastGood : ruleProblem && readPainting(draft);
    this.#showText();
    typed('undo', HTMLButtonElement).disabled = !this.#history.canMove(-1);
    typed('redo', HTMLButtonElement).disabled = !this.#history.canMove(1);
    const painting = version.painting ?? lastGood;
    byId('rule-unpaintable').textContent = painting ? '' : obstacle;
    byId('rule-painter').hidden = !painting;
    // A stroke would write the last good rule over the text.
    byId('rule-painter').inert = !version.painting;
    if (painting && written) {
      const colours = symbolColours(written, dark);
      this.#painter.show(painting, new Map(written.symbols.map((symbol, i) => [symbol, colours[i]])));
    }
  }

  /**
   * A message grows to its full length, unless that would move the blocks under the brush. The picture's caption has it then.
   * @param {boolean} isPainted
   */
  #showProblem(isPainted) {
    const { ruleProblem, panel } = this.#store.state;
    const blamed = SOURCE_FIELDS.find((name) => name === ruleProblem?.field) ?? 'rule';
    SOURCE_FIELDS.forEach((name) => setFieldError(name, name === blamed ? ruleProblem?.message : ''));
    byId('rule-messages').classList.toggle('steady', isPainted);
    byId('stale-note').hidden = !ruleProblem;
    byId('stale-cause').textContent = panel !== 'rule' || isPainted ? (ruleProblem?.message ?? '') : '';
  }

  /**
   * An empty Seed, Coding or Values field shows the rule's own, ready to be changed.
   * @param {boolean} [isUndone] Otherwise a field that is being emptied is left so.
   */
  #showText(isUndone = false) {
    const { draft, written } = this.#store.state;
    /** @type {Partial<RuleSource>} */
    const own =
      written && !whyNotPaintable(written)
        ? {
            seed: written.seed,
            coding: writeCoding(codesOf(written)),
            values: lineOf(written.lines.join('\n'), 'values'),
          }
        : {};
    for (const name of SOURCE_FIELDS) {
      const field = fieldOf(name);
      const isBeingCleared = name !== 'rule' && !isUndone && field === document.activeElement && field.value === '';
      setValue(field, isBeingCleared ? '' : draft[name] || (own[name] ?? ''));
      field.classList.toggle('inherited', !draft[name]);
    }
  }
}
