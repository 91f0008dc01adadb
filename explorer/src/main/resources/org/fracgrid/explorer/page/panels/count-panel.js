// The pattern's count and formula.

import { showAnswer, showLines, showNumbers } from '../answers/answers.js';
import { ask } from '../base/api.js';
import { byId } from '../base/dom.js';

/** @param {import('../state/store.js').Store} store */
export function followCountPanel(store) {
  store.watch(
    (state) => [state.motif, state.view.geometry, state.panel === 'count'],
    ({ motif, pattern, panel, view, source, outline }, signal) => {
      const { depth } = view.geometry;
      const target = byId('count-answer');
      byId('pattern-answers').hidden = !motif;
      byId('count-heading').textContent = `${countName(store.state.info)} at depth ${depth}`;
      target.replaceChildren();
      if (motif && panel === 'count') {
        showAnswer(
          target,
          signal,
          (wanted) => ask('count', { ...source, depth, pattern }, wanted),
          ({ count }) => [showNumbers([count], 'the count')],
        ).then(() => {
          // Cells are selected for their count, which a small panel has below its edge.
          if (outline && !signal.aborted) {
            target.scrollIntoView({ block: 'nearest' });
          }
        });
      }
    },
  );
  store.watch(
    (state) => [state.motif, state.panel === 'count'],
    ({ motif, pattern, panel, source, info }, signal) => {
      // One sample follows no formula.
      byId('formula').hidden = info.sample !== null;
      byId('formula-answer').replaceChildren();
      if (motif && panel === 'count' && info.sample === null) {
        showAnswer(
          byId('formula-answer'),
          signal,
          (wanted) => ask('formula', { ...source, pattern }, wanted),
          ({ text }) => [showLines(text, 'the formula')],
        );
      }
    },
  );
}

/** @param {import('../base/api.js').RuleInfo} info */
function countName({ kind, sample }) {
  return kind !== 'random' ? 'Count' : sample === null ? 'Expected count' : `Count in sample ${sample}`;
}
