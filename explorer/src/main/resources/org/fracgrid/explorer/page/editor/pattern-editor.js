// The pattern, as text and as painted cells.

import { ask, onProblem } from '../base/api.js';
import { asCells, filledBlock, resizeBlock, writeBlock } from '../base/blocks.js';
import { byId, inputById, setFieldError, setValue } from '../base/dom.js';
import { widen } from '../base/geometry.js';
import { codeColours } from '../base/palette.js';
import { Brushes } from './brushes.js';
import { CellGrid, MOST_PAINTED_CELLS } from './cell-grid.js';
import { followShapeFields } from './shape-fields.js';

/** @typedef {import('../base/blocks.js').Block} Block */

/** @param {import('../state/store.js').Store} store */
export function followPatternEditor(store) {
  const field = inputById('pattern');
  const brushes = new Brushes(byId('pattern-brushes'));
  /** @type {Block} */
  let block = { shape: [0, 0, 0], cells: [] };
  const draw = (/** @type {Block} */ drawn) => {
    block = drawn;
    store.update({ pattern: asCells(writeBlock(drawn), store.state.info) }, 'pattern');
  };
  const grid = new CellGrid('Pattern', brushes, draw);
  const showShape = followShapeFields(
    'pattern-shape',
    () => [block.shape],
    (reshape) => draw(resizeBlock(block, reshape(block.shape), '?')),
  );
  const show = (/** @type {Block} */ shown) => {
    // The block that was drawn also remembers its cropped cells.
    block = writeBlock(shown) === writeBlock(block) ? block : shown;
    showShape();
    grid.root.hidden = block.cells.length > MOST_PAINTED_CELLS;
    if (!grid.root.hidden) {
      grid.show(block);
    }
  };

  byId('pattern-cells').append(grid.root);
  field.addEventListener('input', () => store.update({ pattern: field.value }, 'pattern'));
  store.watch(
    (state) => [state.info, state.dark],
    ({ info, dark }) => {
      brushes.offer([...info.codes, '?'], codeColours(info, dark));
      byId('pattern-layers-label').hidden = store.geometry.axes < 3;
      byId('pattern-rows-label').hidden = store.geometry.axes < 2;
      show(block);
    },
  );
  store.watch(
    (state) => [state.source, state.pattern],
    ({ source, pattern }, signal) => {
      setValue(field, pattern);
      if (!pattern.trim()) {
        setFieldError('pattern');
        show(filledBlock([1, store.geometry.axes > 1 ? 3 : 1, 3], '?'));
        return;
      }
      ask('pattern', { ...source, pattern }, signal).then(
        ({ size, cells }) => {
          const motif = { shape: widen(size.map(Number), 1), cells };
          setFieldError('pattern');
          show(motif);
          store.update({ motif });
        },
        onProblem(({ message }) => setFieldError('pattern', message)),
      );
    },
  );
}
