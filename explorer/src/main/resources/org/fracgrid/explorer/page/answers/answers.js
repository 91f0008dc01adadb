// Shows an answer with the command line that gives it.

import { onProblem } from '../base/api.js';
import { copy, element } from '../base/dom.js';
import { isFraction, magnitudeOf, shorten, writeMagnitude } from '../base/numbers.js';

const MOST_SHOWN_ROWS = 500;
const MATRIX_ROW = /^(matrix)?\s[\s\d/]*$/;

/**
 * Replaces the old answer at once, so that a number is never shown beside another question.
 * @template {import('../base/api.js').Answer} T
 * @param {HTMLElement} target
 * @param {AbortSignal} signal Aborts when the question changes.
 * @param {(signal: AbortSignal) => Promise<T>} question
 * @param {(answer: T) => Node[]} render
 * @param {typeof showProblem} [refuse]
 */
export async function showAnswer(target, signal, question, render, refuse = showProblem) {
  const wanted = new AbortController();
  signal.addEventListener('abort', () => wanted.abort());
  showPending(target, () => {
    const again = quietButton('Ask again', () => showAnswer(target, signal, question, render, refuse));
    wanted.abort();
    target.replaceChildren(element('p', { className: 'stopped' }, 'Stopped.', again));
    again.focus();
  });
  await question(wanted.signal).then(
    (answer) =>
      target.replaceChildren(
        // Every answer passes here, so none that is an expectation can pass for a count.
        ...(answer.expected ? [element('p', { className: 'expected' }, 'Expected, over all samples')] : []),
        ...render(answer),
        ...(answer.warnings ?? []).map((warning) => element('p', { className: 'hint' }, warning)),
        showCommand(answer.command),
      ),
    onProblem((problem) => refuse(target, problem)),
  );
}

/**
 * @param {HTMLElement} target
 * @param {() => void} stop
 */
export function showPending(target, stop) {
  target.replaceChildren(element('p', { className: 'pending' }, 'Working…', quietButton('Stop', stop)));
}

/**
 * Makes a way to show a refusal that is no fault of the user's: the rule just has no such thing.
 * @param {string} sentence
 * @returns {typeof showProblem}
 */
export function plainRefusal(sentence) {
  return (target, { message, command }) =>
    target.replaceChildren(
      element('p', {}, sentence),
      element('details', { className: 'hint' }, element('summary', {}, 'Why'), message),
      ...(command ? [showCommand(command)] : []),
    );
}

/**
 * Returns how to show the refusal of a question that only single grids can answer.
 * @param {import('../base/api.js').RuleInfo} info
 */
export function refusalOfGrid({ kind, sample }) {
  return kind === 'random' && sample === null ? plainRefusal('Ask about one sample to see this.') : showProblem;
}

/**
 * @param {HTMLElement} target
 * @param {import('../base/api.js').Problem} problem
 */
export function showProblem(target, { message, command }) {
  target.replaceChildren(element('p', { className: 'error' }, message), ...(command ? [showCommand(command)] : []));
}

/**
 * @param {string} text
 * @param {string} what How the copy button names it.
 */
export function showLines(text, what) {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => element('p', { className: MATRIX_ROW.test(line) ? 'matrix' : '' }, line));
  return element(
    'div',
    { className: 'lines' },
    element('div', { tabIndex: 0 }, ...lines),
    copyButton(() => text, what),
  );
}

/**
 * @param {string[]} headings
 * @param {string[][]} rows Of numbers.
 * @param {(number: string) => string} [abridge] The copy has them in full.
 */
export function showTable(headings, rows, abridge = (number) => shorten(number, 3)) {
  const head = element('tr', {}, ...headings.map((heading) => element('th', {}, heading)));
  const body = rows
    .slice(0, MOST_SHOWN_ROWS)
    .map((row) => element('tr', {}, ...row.map((title) => element('td', { title }, abridge(title)))));
  const rest = rows.length > MOST_SHOWN_ROWS ? [`Copy has all ${rows.length} rows.`] : [];
  const table = element('div', { tabIndex: 0 }, element('table', {}, head, ...body), ...rest);
  return element(
    'div',
    { className: 'lines' },
    table,
    copyButton(() => writeCsv(headings, rows), 'the table'),
  );
}

/**
 * @param {string[]} headings
 * @param {string[][]} rows Of numbers, which need no quotes.
 */
export function writeCsv(headings, rows) {
  return [headings, ...rows].map((row) => `${row}\n`).join('');
}

/**
 * @param {string[]} numbers
 * @param {string} what How the copy button names them.
 * @param {string[]} [labels]
 */
export function showNumbers(numbers, what, labels = []) {
  const lines = numbers.map((number, i) => {
    const [numerator, denominator] = number.split('/');
    const about = isFraction(number) ? ` ≈\u00a0${writeMagnitude(magnitudeOf(numerator, denominator), 6)}` : '';
    const small = (/** @type {string} */ text) => (text ? [element('small', {}, text)] : []);
    return element('span', {}, ...small(labels[i] && `${labels[i]} `), shorten(number), ...small(about));
  });
  const value = element('output', { title: String(numbers) }, ...lines);
  return element(
    'div',
    { className: 'value' },
    value,
    copyButton(() => String(numbers), what),
  );
}

/** @param {string} command */
function showCommand(command) {
  return element(
    'div',
    { className: 'command' },
    element('code', { title: command }, command),
    copyButton(() => command, 'the command'),
  );
}

/**
 * @param {() => string} write
 * @param {string} what
 */
export function copyButton(write, what) {
  const button = quietButton('Copy', () => copy(write(), what));
  return Object.assign(button, { ariaLabel: `Copy ${what}` });
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 */
function quietButton(text, onclick) {
  return element('button', { type: 'button', className: 'quiet', onclick }, text);
}
