// The choice of symbol to paint with.

import { element } from '../base/dom.js';
import { textOn } from '../base/palette.js';

/**
 * @param {HTMLElement} target
 * @param {string} text
 * @param {string | undefined} colour Undefined for a wildcard.
 */
export function showSwatch(target, text, colour) {
  target.textContent = text;
  target.classList.toggle('wild', colour === undefined);
  target.style.backgroundColor = colour ?? '';
  target.style.color = colour ? textOn(colour) : '';
}

export class Brushes {
  #container;
  /** @type {Map<string, string | undefined>} */
  colours = new Map();
  chosen = '';

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
  }

  /**
   * @param {string[]} symbols
   * @param {string[]} colours
   */
  offer(symbols, colours) {
    const offered = new Map(symbols.map((symbol, i) => [symbol, colours[i]]));
    if (String([...offered]) === String([...this.colours])) {
      return;
    }
    this.colours = offered;
    this.chosen = symbols.includes(this.chosen) ? this.chosen : symbols[0];
    this.#container.replaceChildren(
      ...symbols.map((symbol, i) => {
        const swatch = element('span', { className: 'swatch' });
        showSwatch(swatch, symbol, colours[i]);
        const ariaLabel = symbol === '?' ? 'any symbol' : `symbol ${symbol}`;
        const radio = element('input', {
          type: 'radio',
          name: this.#container.id,
          ariaLabel,
          checked: symbol === this.chosen,
        });
        radio.addEventListener('change', () => (this.chosen = symbol));
        return element('label', {}, radio, swatch);
      }),
    );
  }

  /**
   * Returns what a click paints. On a cell that has the chosen symbol it is the next one, so a click always does something.
   * @param {string} cell
   */
  afterClickOn(cell) {
    const symbols = [...this.colours.keys()];
    return cell === this.chosen ? symbols[(symbols.indexOf(cell) + 1) % symbols.length] : this.chosen;
  }
}
