// The server's JSON API, which docs/scripting.md describes.

import { widen } from './geometry.js';

/**
 * @typedef {{name: string, example: string, description: string}} CatalogueEntry
 * @typedef {{size: string, occupied: string, full: string, mixed: string}} BoxRow
 *
 * @typedef {object} RuleInfo
 * @property {'plain' | 'kron' | 'random'} kind
 * @property {string | null} sample The one that was chosen of a random rule.
 * @property {string[] | null} factors Null unless all blocks have one shape.
 * @property {string[][]} sizes The grid's, at the first few depths.
 * @property {string[]} symbols Uncoded.
 * @property {{symbols: string[], blocks: string[]}[]} steps
 * @property {string | null} order
 * @property {string} seed
 * @property {string[]} codes
 * @property {string[]} coding For each symbol, an index into the codes.
 * @property {string[]} codingBlocks
 * @property {string | null} background
 * @property {string[]} values Each code's number.
 * @property {boolean} valuesStated
 * @property {string[]} lines Those of its file that say which numbers the codes have, and which are solid.
 * @property {string[]} quantities
 * @property {string} maxDepth
 *
 * @typedef {{level: string, at: string[], pitch: string[], counts: string[], values: string, width?: string}} RasterAnswer
 * @typedef {ReturnType<typeof decodeRaster>} Raster Evenly spaced tiles: where the first starts, their spacing and their number.
 *
 * @typedef {{lag: string[], sum?: string, pairs?: string, mean?: string | null, decimal?: string | null}} Lag
 * @typedef {{k: string[], real: string, imaginary: string, intensity: string}} Wave
 * @typedef {{length: string, count: string}} RunRow
 * @typedef {{q: string, tau: string, dimension: string, alpha: string, f: string, hurst?: string | null}} Moment
 *
 * @typedef {object} Answer What the answers to all commands have.
 * @property {string} command
 * @property {boolean} [expected] Whether its numbers are means over all samples of a random rule.
 * @property {string[]} [warnings]
 *
 * @typedef {object} Guess
 * @property {string} ruleFile
 * @property {string} depth
 * @property {string[]} at The cell of the rule's grid at which the data stand.
 * @property {string[]} size
 * @property {string} differing
 * @property {string[]} symbols The rule's codes, and then any that only the data has.
 * @property {string} cells The data.
 * @property {string[]} differences Indexes into the cells.
 * @property {{at: string[], size: string[]}} [pixels] Where in a picture the cells lie.
 *
 * @typedef {object} Answers
 * @property {{start: string, rules: CatalogueEntry[]}} catalogue
 * @property {{numbers: string[]}} numbers
 * @property {{text: string}} text
 * @property {{rule: string}} open
 * @property {RuleInfo} rule
 * @property {{size: string[], cells: string[]}} pattern
 * @property {{size: string[]}} grid
 * @property {RasterAnswer} tiles
 * @property {RasterAnswer} cubes
 * @property {RasterAnswer & {logs: string}} weights
 * @property {{position: string[] | null}} detail
 * @property {Answer} show
 * @property {{mean: string[], contrast: string[]}} colours
 * @property {Answer & {count: string}} count
 * @property {Answer & {text: string, frequency: string | null}} formula
 * @property {Answer & {position: string[] | null}} find
 * @property {{rank: string}} rank
 * @property {{starts: string}} matches
 * @property {Answer & {value: string, hausdorff?: string | null}} measure
 * @property {Answer & {boxes: BoxRow[], slope: string | null, dimension: string | null}} boxes
 * @property {Answer & {text: string}} info
 * @property {Answer & {results: {size: string, count: string}[]}} patches
 * @property {Answer & {text: string}} law
 * @property {Answer & {lags: Lag[]}} correlate
 * @property {Answer & {waves: Wave[]}} fourier
 * @property {Answer & {runs: RunRow[]}} runs
 * @property {Answer & {spectrum: Moment[]}} multifractal
 * @property {(Guess | {ruleFile: null, reason: string}) & Answer} infer
 */

// A browser opens six connections to a host. Questions that may be slow get three, so the picture always has some.
const QUICK_ROUTES = new Set(
  'catalogue numbers text open rule grid pattern tiles weights cubes detail colours'.split(' '),
);
const RETRY_MS = 1000;
let freeSlots = 3;
/** @type {(() => void)[]} */
const waiting = [];

/** Tells of each request whether the server was `lost` or `found`. */
export const connection = new EventTarget();

/** A message for the user. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {object} [details]
   * @param {string} [details.kind] Such as `input` or `budget`.
   * @param {string | null} [details.field] The request's field that is at fault.
   * @param {string | null} [details.command] The command line, where that can go further.
   */
  constructor(message, { kind = 'input', field = null, command = null } = {}) {
    super(message);
    this.kind = kind;
    this.field = field;
    this.command = command;
  }
}

/**
 * @template {keyof Answers} R
 * @param {R} route
 * @param {Record<string, string | number | bigint | (string | number | bigint)[]>} fields
 * @param {AbortSignal} [signal] Once it aborts, the answer never arrives, and the server stops working on it.
 * @returns {Promise<Answers[R]>}
 */
export async function ask(route, fields, signal) {
  const slow = !QUICK_ROUTES.has(route);
  if (slow && freeSlots-- <= 0) {
    await new Promise((resume) => waiting.push(() => resume(null)));
  }
  try {
    const texts = Object.entries(fields).map(([name, value]) => [name, String(value)]);
    const answer = await post(route, JSON.stringify(Object.fromEntries(texts.filter(([, text]) => text))), signal);
    signal?.throwIfAborted();
    if (answer.error) {
      throw new Problem(answer.error, answer);
    }
    return answer;
  } finally {
    if (slow) {
      freeSlots++;
      waiting.shift()?.();
    }
  }
}

/**
 * A request changes nothing, so one that the server misses is sent again until it is back.
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
async function post(route, body, signal) {
  const headers = { 'Content-Type': 'application/json' };
  for (;;) {
    try {
      const answer = await (await fetch(`api/v1/${route}`, { method: 'POST', headers, body, signal })).json();
      connection.dispatchEvent(new Event('found'));
      return answer;
    } catch {
      signal?.throwIfAborted();
      connection.dispatchEvent(new Event('lost'));
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/**
 * Makes a handler for a failed promise, which passes over work that was called off.
 * @param {(problem: Problem) => void} show
 * @returns {(error: unknown) => undefined}
 */
export function onProblem(show) {
  return (error) => {
    if (error instanceof Problem) {
      show(error);
    } else if (!(error instanceof DOMException && error.name === 'AbortError')) {
      throw error;
    }
  };
}

/**
 * Returns an answer, or undefined if it is refused.
 * @template T
 * @param {Promise<T>} answer
 */
export function unlessRefused(answer) {
  return answer.catch((error) => (error instanceof Problem ? undefined : Promise.reject(error)));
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

/** @param {Uint8Array} bytes */
export function encodeBytes(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** @param {RasterAnswer} answer */
export function decodeRaster({ level, at, pitch, counts, values, width }) {
  const bytes = decodeBytes(values);
  return {
    level: Number(level),
    at: widen(at.map(BigInt), 0n),
    pitch: widen(pitch.map(BigInt), 1n),
    counts: widen(counts.map(Number), 1),
    values: width === '2' ? new Uint16Array(bytes.buffer) : bytes,
  };
}

/**
 * Reads typed expressions such as `3^99, 7`.
 * @param {string} text
 * @param {string[]} names What each number is.
 * @param {AbortSignal} [signal]
 */
export async function askNumbers(text, names, signal) {
  const isPlain = /^\d+$/.test(text);
  const texts = isPlain ? [text] : text.trim() ? (await ask('numbers', { text }, signal)).numbers : [];
  const numbers = texts.map(BigInt);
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
