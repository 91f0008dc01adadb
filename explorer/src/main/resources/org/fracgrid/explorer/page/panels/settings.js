// Joins a panel's fields to the settings that the link keeps.

import { byId, setValue } from '../base/dom.js';

/**
 * @param {import('../state/store.js').Store} store
 * @param {(keyof typeof import('../state/store.js').SETTINGS)[]} names Each is also its field's id.
 */
export function followSettings(store, names) {
  for (const name of names) {
    const field = /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(name));
    field.addEventListener('change', () => store.update({ [name]: field.value }, 'setting'));
    store.watch(
      (state) => [state[name]],
      (state) => setValue(field, state[name]),
    );
  }
}
