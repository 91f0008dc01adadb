// Says, for a random rule, whether the picture and the answers are about one sample or about all.

import { byId, onClick } from '../base/dom.js';
import { shorten } from '../base/numbers.js';
import { pictured } from '../base/source.js';

/** @param {import('../state/store.js').Store} store */
export function followSamples(store) {
  const choose = (/** @type {string} */ sample) => store.editRule({ ...store.state.draft, sample }, 'rule');
  // The draft is ahead of the picture while a sample is on its way.
  const current = () => BigInt(store.state.draft.sample.match(/^\d+$/)?.[0] ?? pictured(store.state).sample);
  onClick('next-sample', () => choose(String(current() + 1n)));
  onClick('switch-sample', () => choose(store.state.info.sample === null ? '0' : ''));
  store.watch(
    (state) => [state.info, state.panel],
    (state) => {
      const { info, source, panel } = state;
      const isRandom = info.kind === 'random';
      const name = `sample ${shorten(pictured(state).sample)}`;
      byId('sample-note').hidden = !isRandom;
      byId('sample-text').textContent = `The picture is ${name}.`;
      byId('chance-note').hidden = !isRandom || !['count', 'measure', 'facts'].includes(panel);
      byId('chance-text').textContent =
        info.sample === null ? 'Answers are expected values over all samples.' : `Answers are about ${name} alone.`;
      byId('switch-sample').textContent = info.sample === null ? `Ask about ${name}` : 'Ask about all';
      // Only an edit takes a sample out of the rule's text.
      byId('switch-sample').hidden = info.sample !== null && !source.sample;
      byId('occurrences-of').textContent = isRandom ? ` in ${name}` : '';
    },
  );
}
