// The server's JSON API, which docs/explorer.md describes.

/**
 * @typedef {{rule: string, seed: string, coding: string}} RuleSource
 * @typedef {{name: string, example: string, description: string}} CatalogueEntry
 * @typedef {{size: string, occupied: string, full: string, mixed: string}} BoxRow
 *
 * @typedef {object} RuleInfo
 * @property {string[]} factors
 * @property {string[]} symbols Uncoded.
 * @property {string[]} blocks
 * @property {string} seed
 * @property {string[]} seedSize
 * @property {string[]} codes
 * @property {string[]} coding For each symbol, an index into the codes.
 * @property {string | null} background
 * @property {string[]} quantities
 * @property {string} maxDepth
 *
 * @typedef {object} Answers
 * @property {{start: string, rules: CatalogueEntry[]}} catalogue
 * @property {{numbers: string[]}} numbers
 * @property {RuleInfo} rule
 * @property {{size: string[], cells: string[]}} pattern
 * @property {{cells: string}} cells
 * @property {{block: string, command: string}} show
 * @property {{mean: string[], contrast: string[]}} colours
 * @property {{count: string, command: string}} count
 * @property {{text: string, frequency: string | null, command: string}} formula
 * @property {{position: string[] | null, command: string}} find
 * @property {{rank: string}} rank
 * @property {{starts: string}} matches
 * @property {{value: string, command: string}} measure
 * @property {{boxes: BoxRow[], slope: string | null, command: string}} boxes
 */

// A browser opens six connections to a host. Questions that may be slow get three, so the picture always has some.
const SLOW_ROUTES = new Set(['count', 'formula', 'find', 'rank', 'matches', 'measure', 'boxes']);
let freeSlots = 3;
/** @type {(() => void)[]} */
const waiting = [];

/** A message for the user. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {string | null} [field] The request's field that is at fault.
   */
  constructor(message, field = null) {
    super(message);
    this.field = field;
  }
}

/**
 * @template {keyof Answers} R
 * @param {R} route
 * @param {Record<string, string | number | bigint | bigint[]>} fields
 * @param {AbortSignal} [signal] Once it aborts, the answer never arrives, and the server stops working on it.
 * @returns {Promise<Answers[R]>}
 */
export async function ask(route, fields, signal) {
  const slow = SLOW_ROUTES.has(route);
  if (slow && freeSlots-- <= 0) {
    await new Promise((resume) => waiting.push(() => resume(null)));
  }
  let answer;
  try {
    const body = JSON.stringify(
      Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value)])),
    );
    const headers = { 'Content-Type': 'application/json' };
    answer = await (await fetch(`api/v1/${route}`, { method: 'POST', headers, body, signal })).json();
  } catch {
    answer = { error: 'the explorer does not answer; is "fracgrid explore" still running?' };
  }
  if (slow) {
    freeSlots++;
    waiting.shift()?.();
  }
  signal?.throwIfAborted();
  if (answer.error) {
    throw new Problem(answer.error, answer.field);
  }
  return answer;
}

/**
 * Makes a handler for a failed promise, which passes over work that was called off.
 * @param {(message: string, field: string | null) => void} show
 * @returns {(error: unknown) => void}
 */
export function onProblem(show) {
  return (error) => {
    if (error instanceof Problem) {
      show(error.message, error.field);
    } else if (!(error instanceof DOMException && error.name === 'AbortError')) {
      throw error;
    }
  };
}

/** @param {string} base64 */
export function decodeBytes(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}

/**
 * Reads typed expressions such as `3^99, 7`.
 * @param {string} text
 * @param {string[]} names What each number is.
 * @param {AbortSignal} [signal]
 */
export async function askNumbers(text, names, signal) {
  const numbers = text.trim() ? (await ask('numbers', { text }, signal)).numbers.map(BigInt) : [];
  if (numbers.length !== names.length) {
    throw new Problem(`expected ${names.length === 1 ? 'one number' : names.join(', ')}`);
  }
  return numbers;
}

/** Lets only the newest of a series of requests through. */
export class Latest {
  #controller = new AbortController();

  /** Calls off the last request, and returns the signal for the next. */
  next() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
