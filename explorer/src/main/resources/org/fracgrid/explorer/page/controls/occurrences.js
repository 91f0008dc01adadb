// Steps through the pattern's occurrences in reading order.

import { showAnswer, showNumbers, showPending, showProblem } from '../answers/answers.js';
import { ask, askNumbers, Latest, onProblem, Problem } from '../base/api.js';
import { byId, inputById, notify, onSubmit, setFieldError } from '../base/dom.js';
import { AXIS_NAMES, widen } from '../base/geometry.js';
import { shorten } from '../base/numbers.js';

/** @typedef {{position: string[], command: string, box: import('../base/geometry.js').Box}} Found */

/** One request is under way at a time, and a new one replaces it. */
export class Occurrences {
  #store;
  #navigation;
  #field = inputById('occurrence');
  #request = new Latest();
  /** The steps asked for since the last arrival, so that none is lost however fast they come. */
  #steps = 0n;
  #isTyping = false;
  /** Aborts when the outline changes, as it does with any new pattern, grid or occurrence. */
  #whileOutlined = new AbortController().signal;

  /**
   * @param {import('../state/store.js').Store} store
   * @param {import('./navigation.js').Navigation} navigation
   */
  constructor(store, navigation) {
    this.#store = store;
    this.#navigation = navigation;
    byId('previous').addEventListener('click', () => this.step(-1n));
    byId('next').addEventListener('click', () => this.step(1n));
    this.#field.addEventListener('input', () => (this.#isTyping = true));
    onSubmit('occurrence-form', () => {
      const text = this.#field.value;
      this.#visit(async (signal) => (await askNumbers(text, ['number'], signal))[0]);
    });
    store.watch(
      (state) => [state.source, state.pattern, state.motif, state.view.geometry, state.occurrence],
      () => this.#describe(),
    );
    store.watch(
      (state) => [state.outline],
      (_, signal) => (this.#whileOutlined = signal),
    );
  }

  /** Calls off the request that is under way, and leaves the current occurrence. */
  clear() {
    this.#store.update({ occurrence: null, outline: null });
    this.#describe();
  }

  /** @param {bigint[]} position Where an occurrence is known to start. */
  startAt(position) {
    this.#rank(position, this.#whileOutlined).then(
      (occurrence) => this.#store.update({ occurrence }),
      onProblem(({ message }) => setFieldError('occurrence', message)),
    );
  }

  /** @param {1n | -1n} direction */
  step(direction) {
    const { pattern, occurrence } = this.#store.state;
    if (!pattern.trim()) {
      notify('Select, paint or type a pattern first');
      return;
    }
    const steps = this.#steps + direction;
    this.#visit(async (signal) => {
      const count = await this.#count(signal);
      const number = (occurrence ?? (await this.#firstStep(direction, signal)) - direction) + steps;
      return count > 0n ? ((number % count) + count) % count : 0n;
    });
    this.#steps = steps;
  }

  /**
   * The next in reading order may be half the grid away, so the first step stays in the view if it can.
   * @param {1n | -1n} direction
   * @param {AbortSignal} signal
   */
  async #firstStep(direction, signal) {
    const { view, layer } = this.#store.state;
    const before = direction > 0n ? 0n : 1n;
    if (view.isWhole) {
      return -before;
    }
    const inView = { ...this.#fields, ...view.geometry.window(view.visibleBox(layer)) };
    const { position } = await ask('find', inView, signal);
    return position
      ? this.#rank(position.map(BigInt), signal)
      : (await this.#rank(view.geometry.narrow(view.cellNear(view.middle, layer)), signal)) - before;
  }

  get #fields() {
    return { ...this.#store.grid, pattern: this.#store.state.pattern };
  }

  /** @param {AbortSignal} signal */
  async #count(signal) {
    return BigInt((await ask('count', this.#fields, signal)).count);
  }

  /**
   * @param {bigint[]} at
   * @param {AbortSignal} signal
   */
  async #rank(at, signal) {
    return BigInt((await ask('rank', { ...this.#fields, at }, signal)).rank);
  }

  /**
   * @param {bigint} number
   * @param {AbortSignal} signal
   * @returns {Promise<Found>}
   */
  async #find(number, signal) {
    const found = number < 0n ? null : await ask('find', { ...this.#fields, skip: number }, signal);
    if (!found?.position) {
      const last = (await this.#count(signal)) - 1n;
      throw new Problem(
        last < 0n ? 'the pattern does not occur' : `the occurrences are numbered 0 to ${shorten(last)}`,
      );
    }
    const { position, command } = found;
    const size = (this.#store.state.motif?.shape ?? [1, 1, 1]).map(BigInt);
    return { position, command, box: { at: widen(position.map(BigInt), 0n), size } };
  }

  #restart() {
    this.#steps = 0n;
    setFieldError('occurrence');
    byId('occurrence-answer').replaceChildren();
    return this.#request.next();
  }

  /** @param {(signal: AbortSignal) => Promise<bigint>} choose Gives the occurrence's number. */
  #visit(choose) {
    const signal = this.#restart();
    const target = byId('occurrence-answer');
    this.#isTyping = false;
    showPending(target, () => this.#describe());
    choose(signal)
      .then(async (occurrence) => {
        const found = await this.#find(occurrence, signal);
        this.#store.update({ occurrence, outline: found.box, mark: null }, 'occurrence');
        this.#describe(found);
        this.#navigation.reveal(found.box);
      })
      .catch(
        onProblem((problem) => {
          this.#restart();
          if (problem.command) {
            showProblem(target, problem);
          } else {
            setFieldError('occurrence', problem.message);
          }
        }),
      );
  }

  /** @param {Found} [known] */
  #describe(known) {
    const { occurrence, motif, view } = this.#store.state;
    const signal = this.#restart();
    if (!this.#isTyping) {
      this.#field.value = String(occurrence ?? '');
    }
    if (occurrence !== null && motif) {
      const find = async (/** @type {AbortSignal} */ wanted) => known ?? this.#find(occurrence, wanted);
      showAnswer(byId('occurrence-answer'), signal, find, ({ position, box }) => {
        this.#store.update({ outline: box });
        return [showNumbers(position, 'the position', view.geometry.narrow(AXIS_NAMES))];
      });
    }
  }
}
