// The pattern's count and formula.

import { showAnswer, showLines, showNumbers } from '../answers/answers.js';
import { ask } from '../base/api.js';
import { byId } from '../base/dom.js';

/** @param {import('../state/store.js').Store} store */
export function followCountPanel(store) {
  store.watch(
    (state) => [state.motif, state.view.geometry, state.panel === 'count'],
    ({ motif, pattern, panel, view }, signal) => {
      byId('pattern-answers').hidden = !motif;
      byId('count-depth').textContent = String(view.geometry.depth);
      byId('count-answer').replaceChildren();
      if (motif && panel === 'count') {
        const answer = ask('count', { ...store.grid, pattern }, signal);
        showAnswer(byId('count-answer'), answer, ({ count }) => [showNumbers([count], 'the count')]);
      }
    },
  );
  store.watch(
    (state) => [state.motif, state.panel === 'count'],
    ({ motif, pattern, panel, source }, signal) => {
      byId('formula-answer').replaceChildren();
      if (motif && panel === 'count') {
        showAnswer(byId('formula-answer'), ask('formula', { ...source, pattern }, signal), ({ text }) => [
          showLines(text, 'the formula'),
        ]);
      }
    },
  );
}
