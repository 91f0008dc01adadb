// A field for each parameter of a catalogue rule, such as N and K of plane:N,K.

import { byId, element, setValue } from '../base/dom.js';

/**
 * @param {import('../state/store.js').Store} store
 * @param {import('../base/api.js').CatalogueEntry[]} catalogue
 * @param {(rule: string) => void} onChange
 */
export function followParameters(store, catalogue, onChange) {
  /** @type {HTMLInputElement[]} */
  let fields = [];
  const entryOf = (/** @type {import('../state/store.js').State} */ { draft }) => {
    const family = draft.rule.match(/^\s*([\w-]+:)[\d,]*\s*$/)?.[1].toLowerCase();
    return family ? catalogue.find(({ name }) => name.startsWith(family)) : undefined;
  };

  store.watch(
    (state) => [entryOf(state)],
    (state) => {
      const [family, list] = entryOf(state)?.name.split(':') ?? [];
      const names = list?.split(',') ?? [];
      const oninput = () =>
        fields.every(({ value }) => /^\d+$/.test(value)) && onChange(`${family}:${fields.map(({ value }) => value)}`);
      fields = names.map(() => element('input', { type: 'number', min: '0', oninput }));
      byId('rule-parameters').replaceChildren(...names.map((name, i) => element('label', {}, name, fields[i])));
    },
  );
  store.watch(
    (state) => [state.draft],
    ({ draft }) => {
      const values = draft.rule.trim().split(/[:,]/).slice(1);
      fields.forEach((field, i) => setValue(field, values[i] ?? ''));
    },
  );
}
