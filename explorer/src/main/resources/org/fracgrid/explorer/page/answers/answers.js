// Shows an answer with the command line that gives it.

import { onProblem } from '../base/api.js';
import { copy, element } from '../base/dom.js';
import { shorten } from '../base/numbers.js';

/**
 * Replaces the old answer at once, so that a number is never shown beside another question.
 * @template {{command: string}} T
 * @param {HTMLElement} target
 * @param {Promise<T>} answer
 * @param {(answer: T) => Node[]} render
 */
export function showAnswer(target, answer, render) {
  showPending(target);
  return answer.then(
    (value) => target.replaceChildren(...render(value), showCommand(value.command)),
    onProblem((problem) => showProblem(target, problem)),
  );
}

/** @param {HTMLElement} target */
export function showPending(target) {
  target.replaceChildren(element('span', { className: 'pending' }, 'Working…'));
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
    .map((line) => element('p', {}, line));
  return element('div', { className: 'lines' }, element('div', { tabIndex: 0 }, ...lines), copyButton(text, what));
}

/**
 * @param {string[]} headings
 * @param {string[][]} rows Of numbers.
 */
export function showTable(headings, rows) {
  const head = element('tr', {}, ...headings.map((heading) => element('th', {}, heading)));
  const body = rows.map((row) => element('tr', {}, ...row.map((title) => element('td', { title }, shorten(title, 3)))));
  const csv = [headings, ...rows].map((row) => `${row}\n`).join('');
  const table = element('div', { tabIndex: 0 }, element('table', {}, head, ...body));
  return element('div', { className: 'lines' }, table, copyButton(csv, 'the table'));
}

/**
 * @param {string[]} numbers
 * @param {string} what How the copy button names them.
 * @param {string[]} [labels]
 */
export function showNumbers(numbers, what, labels = []) {
  const lines = numbers.map((number, i) =>
    element('span', {}, ...(labels[i] ? [element('small', {}, `${labels[i]} `)] : []), shorten(number)),
  );
  const value = element('output', { title: String(numbers) }, ...lines);
  return element('div', { className: 'value' }, value, copyButton(String(numbers), what));
}

/** @param {string} command */
function showCommand(command) {
  return element(
    'div',
    { className: 'command' },
    element('code', { title: command }, command),
    copyButton(command, 'the command'),
  );
}

/**
 * @param {string} text
 * @param {string} what
 */
function copyButton(text, what) {
  return element(
    'button',
    { type: 'button', className: 'quiet', ariaLabel: `Copy ${what}`, onclick: () => copy(text, what) },
    'Copy',
  );
}
