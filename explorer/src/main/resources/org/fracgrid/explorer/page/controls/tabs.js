// Opens one panel at a time. The open panel's button closes it, which leaves the whole window to the picture.

import { byId } from '../base/dom.js';

/** @param {import('../state/store.js').Store} store */
export function followTabs(store) {
  const buttons = [...byId('tabs').querySelectorAll('button')];
  for (const button of buttons) {
    button.addEventListener('click', () =>
      store.update({ panel: store.state.panel === button.value ? 'none' : button.value }),
    );
  }
  store.watch(
    (state) => [state.panel],
    ({ panel }) => {
      byId('panels').hidden = panel === 'none';
      byId('panels').scrollTop = 0;
      for (const button of buttons) {
        button.ariaExpanded = String(button.value === panel);
        byId(`${button.value}-panel`).hidden = button.value !== panel;
      }
    },
  );
}
