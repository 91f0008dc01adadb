// Shows an answer with the command line that gives it.

import { onProblem } from './api.js';
import { copy, element } from './dom.js';
import { shorten } from './numbers.js';

/**
 * Replaces the old answer at once, so that a number is never shown beside another question.
 * @template {{command: string}} T
 * @param {HTMLElement} target
 * @param {Promise<T>} answer
 * @param {(answer: T) => Node[]} render
 */
export function showAnswer(target, answer, render) {
  target.replaceChildren(element('span', { className: 'pending' }, 'Working…'));
  return answer.then(
    (value) => target.replaceChildren(...render(value), showCommand(value.command)),
    onProblem((message) => target.replaceChildren(element('p', { className: 'error' }, message))),
  );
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
