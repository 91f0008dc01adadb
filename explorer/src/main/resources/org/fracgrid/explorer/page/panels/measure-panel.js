// The measures of the solid cells, and their box counts.

import { showAnswer, showNumbers, showTable } from '../answers/answers.js';
import { plotBoxes } from '../answers/plot.js';
import { ask, onProblem } from '../base/api.js';
import { byId, element, inputById, setFieldError, setValue, typed } from '../base/dom.js';
import { solidOf } from '../state/store.js';

/** @typedef {import('../state/store.js').State} State */

const IMAGEJ_SIZES = '2,3,4,6,8,12,16,32,64';

/** @param {import('../state/store.js').Store} store */
export function followMeasurePanel(store) {
  const fields = { solid: inputById('solid'), sizes: inputById('sizes'), touch: typed('touch', HTMLSelectElement) };
  for (const [name, field] of Object.entries(fields)) {
    field.addEventListener('change', () => store.update({ [name]: field.value }, 'measure'));
  }
  byId('imagej-sizes').addEventListener('click', () => store.update({ sizes: IMAGEJ_SIZES }, 'measure'));
  const inputs = (/** @type {State} */ state) => [
    state.source,
    state.view.geometry,
    state.solid,
    state.panel === 'measure',
  ];

  store.watch(
    (state) => [...inputs(state), state.touch],
    (state, signal) => {
      setValue(fields.solid, state.solid);
      setValue(fields.touch, state.touch);
      setFieldError('solid');
      fields.solid.placeholder = state.info.background === null ? solidOf(state) : `all but ${state.info.background}`;
      byId('measures').replaceChildren();
      if (state.panel === 'measure') {
        showMeasures(state, signal);
      }
    },
  );
  store.watch(
    (state) => [...inputs(state), state.sizes],
    (state, signal) => {
      setValue(fields.sizes, state.sizes);
      if (state.panel === 'measure') {
        showBoxes(state, signal);
      }
    },
  );
}

/**
 * Asks one at a time, the cheap ones first, so that a slow one holds up as little as it can.
 * @param {State} state
 * @param {AbortSignal} signal
 */
async function showMeasures(state, signal) {
  const rule = { ...state.source, solid: solidOf(state) };
  const rows = ['dimension', ...state.info.quantities].map((name) => {
    const target = element('dd', { id: `measure-${name.replace(':', '-')}` });
    byId('measures').append(element('div', {}, element('dt', {}, name), target));
    return { name, target };
  });
  for (const { name, target } of rows) {
    const answer = ask(
      'measure',
      { ...rule, depth: state.view.geometry.depth, quantity: name, touch: state.touch },
      signal,
    );
    let isSolidBad = false;
    answer.catch(
      onProblem(({ message, field }) => {
        isSolidBad = field === 'solid';
        setFieldError('solid', isSolidBad ? message : '');
      }),
    );
    await showAnswer(target, answer, ({ value, hausdorff }) => [
      hausdorff ? showNumbers([value, hausdorff], name, ['box', 'Hausdorff']) : showNumbers([value], name),
    ]);
    if (isSolidBad) {
      byId('measures').replaceChildren();
    }
    if (isSolidBad || signal.aborted) {
      return;
    }
  }
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
function showBoxes(state, signal) {
  const fields = { ...state.source, solid: solidOf(state), depth: state.view.geometry.depth, sizes: state.sizes };
  // A self-affine set's dimension is that of the grid squeezed into a square, which boxes of square cells do not measure.
  const isSelfAffine = new Set(state.info.factors?.filter((factor) => factor !== '1')).size > 1;
  showAnswer(byId('boxes-answer'), ask('boxes', fields, signal), ({ boxes, slope, dimension }) => [
    ...plotBoxes(boxes, slope, isSelfAffine ? null : dimension),
    showTable(
      ['size', 'occupied', 'full', 'mixed'],
      boxes.map(({ size, occupied, full, mixed }) => [size, occupied, full, mixed]),
    ),
  ]);
}
