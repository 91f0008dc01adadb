// The measures of the solid cells, and their box counts.

import { refusalOfGrid, showAnswer, showNumbers, showProblem, showTable } from '../answers/answers.js';
import { plotBoxes } from '../answers/plot.js';
import { ask } from '../base/api.js';
import { byId, element, inputById, onClick, setFieldError } from '../base/dom.js';
import { measured, solidOf } from '../state/store.js';
import { followSettings } from './settings.js';

/** @typedef {import('../state/store.js').State} State */

const IMAGEJ_SIZES = '2,3,4,6,8,12,16,32,64';

/** @param {import('../state/store.js').Store} store */
export function followMeasurePanel(store) {
  followSettings(store, ['solid', 'touch', 'sizes']);
  onClick('imagej-sizes', () => store.update({ sizes: IMAGEJ_SIZES }, 'setting'));
  const inputs = (/** @type {State} */ state) => [
    state.source,
    state.view.geometry,
    state.window,
    state.solid,
    state.panel === 'measure',
  ];

  store.watch(
    (state) => [...inputs(state), state.touch],
    (state, signal) => {
      const { background } = state.info;
      setFieldError('solid');
      inputById('solid').placeholder = background === null ? solidOf(state) : `all but ${background}`;
      byId('measures-of').textContent = state.window ? 'the window' : 'the whole grid';
      byId('measures').replaceChildren();
      if (state.panel === 'measure') {
        showMeasures(state, signal);
      }
    },
  );
  store.watch(
    (state) => [...inputs(state), state.sizes],
    (state, signal) => {
      if (state.panel === 'measure') {
        showBoxes(state, signal);
      }
    },
  );
}

/**
 * Returns each quantity with the fields that ask for it. The dimension is the rule's, so no window or sample has one.
 * @param {State} state
 */
function questionsOf(state) {
  const { source, info, window, touch } = state;
  const solid = solidOf(state);
  const ofCells = { ...measured(state), solid };
  const hasSum = info.kind === 'kron' || hasNumbers(info);
  return [
    ...(window || info.sample !== null ? [] : [{ ...source, solid, quantity: 'dimension' }]),
    ...(hasSum ? [{ ...ofCells, solid: state.solid, quantity: 'sum' }] : []),
    ...[...info.quantities, 'porosity'].map((quantity) => ({
      ...ofCells,
      quantity,
      touch: countsFaces(quantity) ? '' : touch,
    })),
  ];
}

/**
 * Whether a sum of the cells would say more than their count.
 * @param {import('../base/api.js').RuleInfo} info
 */
function hasNumbers({ codes, lines }) {
  return lines.some((line) => line.startsWith('values:')) || codes.some((code) => /[2-9]/.test(code));
}

/** @param {string} quantity */
function countsFaces(quantity) {
  return quantity.startsWith('neighbours:');
}

/**
 * @param {string} quantity
 * @param {State} state
 */
function provisoOf(quantity, { info, touch }) {
  if (quantity === 'dimension' && info.kind === 'random') {
    return 'unless it dies out';
  }
  return touch === 'corner' && countsFaces(quantity) ? 'by faces' : '';
}

/**
 * Asks one at a time, the cheap ones first, so that a slow one holds up as little as it can.
 * @param {State} state
 * @param {AbortSignal} signal
 */
async function showMeasures(state, signal) {
  const rows = questionsOf(state).map((fields) => {
    const target = element('dd', { id: `measure-${fields.quantity.replace(':', '-')}` });
    byId('measures').append(element('div', {}, element('dt', {}, fields.quantity), target));
    return { fields, target };
  });
  let isSolidBad = false;
  /** @type {typeof showProblem} */
  const refuse = (target, problem) => {
    isSolidBad = problem.field === 'solid';
    setFieldError('solid', isSolidBad ? problem.message : '');
    showProblem(target, problem);
  };
  for (const { fields, target } of rows) {
    const { quantity } = fields;
    await showAnswer(
      target,
      signal,
      (wanted) => ask('measure', fields, wanted),
      ({ value, hausdorff }) => [
        hausdorff
          ? showNumbers([value, hausdorff], quantity, ['box', 'Hausdorff'])
          : showNumbers([value], quantity, [provisoOf(quantity, state)]),
      ],
      refuse,
    );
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
  const fields = { ...measured(state), solid: solidOf(state), sizes: state.sizes };
  // A self-affine set's dimension is that of the grid squeezed into a square, which boxes of square cells do not measure.
  const isSelfAffine = new Set(state.info.factors?.filter((factor) => factor !== '1')).size > 1;
  showAnswer(
    byId('boxes-answer'),
    signal,
    (wanted) => ask('boxes', fields, wanted),
    ({ boxes, slope, dimension }) => [
      ...plotBoxes(boxes, slope, isSelfAffine || state.window ? null : dimension),
      showTable(
        ['size', 'occupied', 'full', 'mixed'],
        boxes.map(({ size, occupied, full, mixed }) => [size, occupied, full, mixed]),
      ),
    ],
    refusalOfGrid(state.info),
  );
}
