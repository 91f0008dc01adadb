// Steps through the pattern's occurrences in reading order.

import { showAnswer, showNumbers } from './answers.js';
import { ask, askNumbers, onProblem, Problem } from './api.js';
import { byId, inputById, notify, onSubmit, setFieldError } from './dom.js';
import { AXIS_NAMES, widen } from './geometry.js';
import { shorten } from './numbers.js';

export class Occurrences {
  #store;
  #navigation;
  #signal = new AbortController().signal;
  /** Each step starts from where the last one ended, however fast they are asked for. */
  #steps = Promise.resolve();

  /**
   * @param {import('./store.js').Store} store
   * @param {import('./navigation.js').Navigation} navigation
   */
  constructor(store, navigation) {
    this.#store = store;
    this.#navigation = navigation;
    const field = inputById('occurrence');
    byId('previous').addEventListener('click', () => this.step(-1n));
    byId('next').addEventListener('click', () => this.step(1n));
    onSubmit('occurrence-form', () =>
      this.#enqueue(async (signal) => this.#visit((await askNumbers(field.value, ['number'], signal))[0], signal)),
    );
    store.watch(
      (state) => [state.source, state.view.geometry, state.pattern],
      (_, signal) => (this.#signal = signal),
    );
    store.watch(
      (state) => [state.motif, state.view.geometry, state.occurrence],
      (state, signal) => {
        field.value = String(state.occurrence ?? '');
        setFieldError('occurrence');
        this.#describe(state, signal);
      },
    );
  }

  /** @param {bigint[]} position Where an occurrence is known to start. */
  startAt(position) {
    this.#enqueue(async (signal) => this.#store.update({ occurrence: await this.#rank(position, signal) }));
  }

  /** @param {1n | -1n} direction */
  step(direction) {
    if (!this.#store.state.pattern.trim()) {
      notify('Select, paint or type a pattern first');
      return;
    }
    this.#enqueue(async (signal) => {
      const { occurrence } = this.#store.state;
      const count = await this.#count(signal);
      const number = occurrence === null ? await this.#firstStep(direction, signal) : occurrence + direction;
      await this.#visit(count > 0n ? (number + count) % count : 0n, signal);
    });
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

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  #enqueue(task) {
    const signal = this.#signal;
    this.#steps = this.#steps
      .then(() => task(signal))
      .catch(onProblem((message) => setFieldError('occurrence', message)));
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
   */
  async #find(number, signal) {
    const { position, command } = await ask('find', { ...this.#fields, skip: number }, signal);
    if (!position) {
      const last = (await this.#count(signal)) - 1n;
      throw new Problem(
        last < 0n ? 'the pattern does not occur' : `the occurrences are numbered 0 to ${shorten(last)}`,
      );
    }
    const size = (this.#store.state.motif?.shape ?? [1, 1, 1]).map(BigInt);
    return { position, command, box: { at: widen(position.map(BigInt), 0n), size } };
  }

  /**
   * @param {bigint} occurrence
   * @param {AbortSignal} signal
   */
  async #visit(occurrence, signal) {
    const { box } = await this.#find(occurrence, signal);
    setFieldError('occurrence');
    this.#store.update({ occurrence, outline: box, mark: null }, 'occurrence');
    this.#navigation.reveal(box);
  }

  /**
   * @param {import('./store.js').State} state
   * @param {AbortSignal} signal
   */
  #describe({ occurrence, motif, view }, signal) {
    const target = byId('occurrence-answer');
    target.replaceChildren();
    if (occurrence === null) {
      this.#store.update({ outline: null });
    } else if (motif) {
      showAnswer(target, this.#find(occurrence, signal), ({ position, box }) => {
        this.#store.update({ outline: box });
        return [showNumbers(position, 'the position', view.geometry.narrow(AXIS_NAMES))];
      });
    }
  }
}
