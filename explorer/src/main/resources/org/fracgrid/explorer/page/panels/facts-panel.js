// Facts about the rule as a whole. Some take long, so each is worked out only while its section is open.

import { showAnswer, showLines, showTable } from '../answers/answers.js';
import { showHeatMap } from '../answers/heat-map.js';
import { ask } from '../base/api.js';
import { byId, inputById, typed } from '../base/dom.js';
import { solidOf } from '../state/store.js';

/** @typedef {import('../state/store.js').State} State */

/** By the number of axes. */
const USUAL_LARGEST_PATCH = [16, 8, 4];
const USUAL_REACH = [64, 16, 9];

/** @param {import('../state/store.js').Store} store */
export function followFactsPanel(store) {
  const [largest, reach, values] = ['largest-patch', 'reach', 'values'].map(inputById);
  const where = typed('correlated', HTMLSelectElement);

  /**
   * @param {string} name Of the section `name-fact`.
   * @param {(state: State) => unknown[]} inputs Besides the rule and the section's own fields.
   * @param {(state: State, signal: AbortSignal) => void} show
   */
  const follow = (name, inputs, show) => {
    const section = typed(`${name}-fact`, HTMLDetailsElement);
    let edits = 0;
    section.querySelector('summary')?.addEventListener('click', (event) => {
      event.preventDefault();
      store.update({ fact: section.open ? 'none' : name });
    });
    section.addEventListener('change', () => {
      edits++;
      store.update({});
    });
    store.watch(
      (state) => [state.fact === name, state.panel === 'facts', state.source, edits, ...inputs(state)],
      (state, signal) => {
        section.open = state.fact === name;
        if (section.open && state.panel === 'facts') {
          show(state, signal);
        }
      },
    );
  };

  follow(
    'info',
    () => [],
    ({ source }, signal) =>
      showAnswer(byId('info-answer'), ask('info', source, signal), ({ text }) => [showLines(text, 'the facts')]),
  );
  follow(
    'patches',
    () => [],
    ({ source, view }, signal) => {
      largest.placeholder = String(USUAL_LARGEST_PATCH[view.geometry.axes - 1]);
      const counts = ask('patches', { ...source, largest: largest.value || largest.placeholder }, signal);
      showAnswer(byId('patches-answer'), counts, ({ results }) => [
        showTable(
          ['side', 'distinct patches'],
          results.map(({ size, count }) => [size, count]),
        ),
      ]);
      showAnswer(byId('law-answer'), ask('law', source, signal), ({ text }) => [showLines(text, 'the law')]);
    },
  );
  follow(
    'correlation',
    (state) => [state.view.geometry, state.solid, state.dark],
    (state, signal) => {
      const { axes, depth } = state.view.geometry;
      reach.placeholder = String(USUAL_REACH[axes - 1]);
      const fields = {
        ...state.source,
        depth: where.value === 'limit' ? '' : depth,
        reach: reach.value || reach.placeholder,
        values: values.value,
        solid: values.value.trim() ? '' : solidOf(state),
      };
      showAnswer(byId('correlation-answer'), ask('correlate', fields, signal), ({ lags }) =>
        showHeatMap(lags, state.dark),
      );
    },
  );
}
