// The picture's colours, and the ways to take it away.

import { showAnswer } from '../answers/answers.js';
import { ask } from '../base/api.js';
import { byId, copy, element, notify, saveFile, setValue, typed } from '../base/dom.js';
import { codeColours } from '../base/palette.js';
import { showSwatch } from '../editor/brushes.js';
import { writeLink } from '../state/link.js';

/** @param {import('../state/store.js').Store} store */
export function followViewPanel(store) {
  const mode = typed('colours', HTMLSelectElement);
  mode.addEventListener('change', () => store.update({ colours: mode.value }, 'colours'));
  byId('copy-link').addEventListener('click', () =>
    copy(new URL(writeLink(store.state), location.href).href, 'the link'),
  );
  byId('download').addEventListener('click', () =>
    download(
      typed(store.state.camera ? 'solid-picture' : 'picture', HTMLCanvasElement),
      `fracgrid-depth-${store.geometry.depth}.png`,
    ),
  );
  store.watch(
    (state) => [state.info, state.dark, state.colours],
    ({ info, dark, colours }) => {
      setValue(mode, colours);
      const swatches = codeColours(info, dark).map((colour, code) => {
        const swatch = element('span', { className: 'swatch' });
        showSwatch(swatch, info.codes[code], colour);
        return swatch;
      });
      byId('legend').replaceChildren(...swatches);
    },
  );
  store.watch(
    (state) => (state.panel === 'view' ? [state.source, state.view, state.layer, state.moving] : []),
    ({ view, layer, panel, moving }, signal) => {
      const target = byId('show-answer');
      target.replaceChildren(
        element('p', { className: 'hint' }, 'Zoom in to single cells for the command that prints them.'),
      );
      if (panel === 'view' && view.showsCells && !moving) {
        showAnswer(
          target,
          ask('show', { ...store.grid, ...view.geometry.window(view.visibleBox(layer)) }, signal),
          () => [],
        );
      }
    },
  );
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} name
 */
function download(canvas, name) {
  canvas.toBlob((blob) => (blob ? saveFile(blob, name) : notify('The browser could not make a PNG of this size')));
}
