// The picture's colours, and the ways to take it away.

import { showAnswer } from '../answers/answers.js';
import { ask } from '../base/api.js';
import { byId, copy, element, notify, saveFile, typed } from '../base/dom.js';
import { codeColours } from '../base/palette.js';
import { showSwatch } from '../editor/brushes.js';
import { writeLink } from '../state/link.js';
import { followSettings } from './settings.js';

/** A Kronecker power's values may have thousands of digits each. */
const NUMBERED_CELL_PIXELS = 24;

/** @param {import('../state/store.js').Store} store */
export function followViewPanel(store) {
  followSettings(store, ['colours']);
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
    (state) => [state.info, state.dark],
    ({ info, dark }) => {
      // A Kronecker power has its ramp, with a legend on the picture.
      byId('symbol-colours').hidden = info.kind === 'kron';
      const swatches = codeColours(info, dark).map((colour, code) => {
        const swatch = element('span', { className: 'swatch' });
        showSwatch(swatch, info.codes[code], colour);
        swatch.title = info.valuesStated ? `${info.codes[code]} has the value ${info.values[code]}` : '';
        return swatch;
      });
      byId('legend').replaceChildren(...swatches);
    },
  );
  store.watch(
    (state) => (state.panel === 'view' ? [state.source, state.view, state.layer, state.moving] : []),
    ({ info, view, layer, panel, moving }, signal) => {
      const target = byId('show-answer');
      target.replaceChildren(
        element('p', { className: 'hint' }, 'Zoom in to single cells for the command that prints them.'),
      );
      const areFew = info.kind === 'kron' ? view.cellPixels >= NUMBERED_CELL_PIXELS : view.showsCells;
      if (panel === 'view' && areFew && !moving) {
        showAnswer(
          target,
          signal,
          (wanted) => ask('show', { ...store.grid, ...view.geometry.window(view.visibleBox(layer)) }, wanted),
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
