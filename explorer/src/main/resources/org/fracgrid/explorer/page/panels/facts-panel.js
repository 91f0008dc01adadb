// Facts about the rule and its grid. Some take long, so each is worked out only while its section is open.

import { plainRefusal, refusalOfGrid, showAnswer, showLines, showTable } from '../answers/answers.js';
import { showCorrelation, showDiffraction } from '../answers/heat-map.js';
import { plotRuns, plotSpectrum } from '../answers/plot.js';
import { ask, askNumbers, Problem } from '../base/api.js';
import { byId, inputById, setValue, typed } from '../base/dom.js';
import { COLUMN, ROW } from '../base/geometry.js';
import { maskOf, measured, solidOf } from '../state/store.js';
import { followSettings } from './settings.js';

/** @typedef {import('../state/store.js').State} State */

/** By the number of axes. */
const USUAL_LARGEST_PATCH = [16, 8, 4];
const USUAL_REACH = [64, 16, 9];
const USUAL_MOST_WAVES = [1024, 128, 128];
const MOST_WAVES = [4096n, 256n, 256n];
const USUAL_MOMENTS = '-8..8,-1.5,-0.5,0.5,1.5';
const SPECTRUM_COLUMNS = /** @type {const} */ (['q', 'tau', 'dimension', 'alpha', 'f', 'hurst']);
const SPECTRUM_DECIMALS = 4;

/** @param {import('../state/store.js').Store} store */
export function followFactsPanel(store) {
  followSettings(store, ['largest', 'taken', 'reach', 'per', 'axis', 'q']);
  for (const section of byId('facts-panel').querySelectorAll(':scope > details')) {
    const name = section.id.replace('-fact', '');
    section.querySelector('summary')?.addEventListener('click', (event) => {
      event.preventDefault();
      store.update({ fact: store.state.fact === name ? 'none' : name });
    });
    store.watch(
      (state) => [state.fact === name],
      (state) => section.toggleAttribute('open', state.fact === name),
    );
  }
  const values = inputById('correlated-values');
  values.addEventListener('change', () => store.editRule({ ...store.state.draft, values: values.value }, 'rule'));
  store.watch(
    (state) => [state.draft, state.info],
    ({ draft, info }) => {
      setValue(values, draft.values);
      values.placeholder = info.valuesStated ? 'the rule’s own' : '1 if solid';
      for (const [i, option] of [...typed('axis', HTMLSelectElement).options].entries()) {
        option.disabled = i >= store.geometry.axes;
      }
    },
  );

  /**
   * @param {string} name Of the section.
   * @param {(state: State) => unknown[]} inputs Besides the rule.
   * @param {(state: State, signal: AbortSignal) => void} show
   */
  const follow = (name, inputs, show) => {
    const isOpen = (/** @type {State} */ { fact, panel }) => fact === name && panel === 'facts';
    store.watch(
      (state) => (isOpen(state) ? [state.source, ...inputs(state)] : []),
      (state, signal) => isOpen(state) && show(state, signal),
    );
  };
  const cells = (/** @type {State} */ state) => [state.view.geometry, state.window, state.solid, state.dark];
  follow('info', () => [], showInfo);
  follow('patches', (state) => [state.largest], showPatches);
  follow('patches', () => [], showLaw);
  follow('correlation', (state) => [...cells(state), state.taken, state.reach], showLags);
  follow('correlation', (state) => [...cells(state), state.per], showWaves);
  follow('runs', (state) => [...cells(state), state.axis], showRuns);
  follow('multifractal', (state) => [state.q], showSpectrum);
}

/** @typedef {(state: State, signal: AbortSignal) => void} Section */

/** @type {Section} */
function showInfo({ source, info }, signal) {
  showAnswer(
    byId('info-answer'),
    signal,
    (wanted) => ask('info', source, wanted),
    ({ text }) => [showLines(text, 'the facts')],
    info.sample === null ? undefined : plainRefusal('Ask about all samples to see this.'),
  );
}

/**
 * Returns a field's text or, if it is empty, the usual one, which the field then shows.
 * @param {State} state
 * @param {'largest' | 'reach' | 'per' | 'q'} name
 * @param {unknown} usual
 */
function givenOr(state, name, usual) {
  inputById(name).placeholder = String(usual);
  return state[name].trim() || String(usual);
}

/** @type {Section} */
function showPatches(state, signal) {
  const largest = givenOr(state, 'largest', USUAL_LARGEST_PATCH[state.view.geometry.axes - 1]);
  showAnswer(
    byId('patches-answer'),
    signal,
    (wanted) => ask('patches', { ...state.source, largest }, wanted),
    ({ results }) => [
      showTable(
        ['side', 'distinct patches'],
        results.map(({ size, count }) => [size, count]),
      ),
    ],
    refusalOfGrid(state.info),
  );
}

/** @type {Section} */
function showLaw({ source }, signal) {
  showAnswer(
    byId('law-answer'),
    signal,
    (wanted) => ask('law', source, wanted),
    ({ text }) => [showLines(text, 'the law')],
    plainRefusal('fracgrid can prove no law for this rule.'),
  );
}

/** @type {Section} */
function showLags(state, signal) {
  const reach = givenOr(state, 'reach', USUAL_REACH[state.view.geometry.axes - 1]);
  const fields = { ...(state.taken === 'limit' ? state.source : measured(state)), reach, solid: maskOf(state) };
  showAnswer(
    byId('correlation-answer'),
    signal,
    (wanted) => ask('correlate', fields, wanted),
    ({ lags }) => showCorrelation(lags, state.dark),
    refusalOfGrid(state.info),
  );
}

/**
 * The usual period is the side at a smaller depth, which puts the peaks of a periodic part on whole waves.
 * @param {State} state
 */
function usualPeriod({ view: { geometry }, window }) {
  const most = USUAL_MOST_WAVES[geometry.axes - 1];
  const longest = (/** @type {(number | bigint)[]} */ sides) => Math.max(Number(sides[ROW]), Number(sides[COLUMN]));
  const own = longest(window?.size ?? geometry.sides);
  const earlier = Math.max(...geometry.earlySides.map(longest).filter((side) => side <= most));
  return own <= most ? own : earlier > most / 8 ? earlier : most;
}

/** @type {Section} */
function showWaves(state, signal) {
  const { axes } = state.view.geometry;
  const period = givenOr(state, 'per', usualPeriod(state));
  const question = async (/** @type {AbortSignal} */ wanted) => {
    const [per] = await askNumbers(period, ['period'], wanted);
    if (per < 1n || per > MOST_WAVES[axes - 1]) {
      throw new Problem(`the map takes a period from 1 to ${MOST_WAVES[axes - 1]}`);
    }
    const { sides } = state.view.geometry;
    byId('fourier-gaps').hidden = (state.window?.size ?? sides).every((side) => side <= per);
    const range = `${-(per / 2n)}..${(per - 1n) / 2n}`;
    const k = ['0', range, range].slice(-axes);
    return ask('fourier', { ...measured(state), k, per, solid: maskOf(state) }, wanted);
  };
  showAnswer(
    byId('fourier-answer'),
    signal,
    question,
    ({ waves }) => showDiffraction(waves, state.dark),
    refusalOfGrid(state.info),
  );
}

/** @type {Section} */
function showRuns(state, signal) {
  const fields = { ...measured(state), solid: solidOf(state), axis: state.axis === 'col' ? '' : state.axis };
  showAnswer(
    byId('runs-answer'),
    signal,
    (wanted) => ask('runs', fields, wanted),
    ({ runs }) => [
      plotRuns(runs),
      showTable(
        ['length', 'count'],
        runs.map(({ length, count }) => [length, count]),
      ),
    ],
    refusalOfGrid(state.info),
  );
}

/** @type {Section} */
function showSpectrum(state, signal) {
  const q = givenOr(state, 'q', USUAL_MOMENTS);
  showAnswer(
    byId('multifractal-answer'),
    signal,
    (wanted) => ask('multifractal', { ...state.source, q }, wanted),
    ({ spectrum }) => {
      const columns = SPECTRUM_COLUMNS.filter((column) => column in spectrum[0]);
      const rows = spectrum.map((moment) => columns.map((column) => moment[column] ?? ''));
      rows.sort(([one], [other]) => Number(one) - Number(other));
      const round = (/** @type {string} */ text) => text && String(Number(Number(text).toFixed(SPECTRUM_DECIMALS)));
      return [plotSpectrum(spectrum), showTable(columns, rows, round)];
    },
  );
}
