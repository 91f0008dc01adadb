// Keeps the browser's address and history in step with the state.

import { ask, Latest, onProblem } from '../base/api.js';
import { notify, notifyOf } from '../base/dom.js';
import { LINK_VERSION, readLink, readSource, writeLink } from './link.js';

/** @typedef {import('./store.js').Store} Store */

const SETTLE_MS = 150;
const SAME_STEP_MS = 1500;
const GRADUAL_STEPS = ['pattern', 'layer', 'measure'];

/**
 * Reads the address. If its rule is bad, the starting rule stands in, so that there is a picture and a field to mend.
 * @param {string} startingRule
 * @param {import('./viewport.js').Frame} frame
 * @param {AbortSignal} [signal]
 */
export async function readAddress(startingRule, frame, signal) {
  let link = new URLSearchParams(location.hash.slice(1));
  if ((link.get('v') ?? LINK_VERSION) !== LINK_VERSION) {
    notify('This link is in a format that this release of fracgrid does not know');
    link = new URLSearchParams();
  }
  const draft = { ...readSource(link), rule: link.get('rule') || startingRule };
  /** @type {import('../base/api.js').Problem | null} */
  let ruleProblem = null;
  let source = draft;
  let info = await ask('rule', source, signal).catch(onProblem((problem) => (ruleProblem = problem)));
  if (!info) {
    source = { rule: startingRule, seed: '', coding: '' };
    link = new URLSearchParams({ panel: 'rule' });
    info = await ask('rule', source, signal);
  }
  const usualPanel = matchMedia('(max-width: 760px)').matches ? 'none' : 'catalogue';
  const { changes, ignored } = await readLink(link, { source, info }, frame, usualPanel, signal);
  if (ignored.length > 0) {
    notify(`Ignored in the link, as malformed or out of range: ${ignored.join(', ')}`);
  }
  return { ...changes, draft, source, info, ruleProblem };
}

/**
 * @param {Store} store
 * @param {string} startingRule
 */
export function followAddress(store, startingRule) {
  const reading = new Latest();
  // A link is left as it came until something changes, so that one which could not be read is not lost.
  let written = location.hash ? writeLink(store.state) : '';
  // The address changes a moment before the page hears of it, and must not be written over in between.
  let lastSeen = location.hash;
  let timer = 0;
  let startsEntry = false;
  let isReading = false;
  let lastStep = { kind: '', time: 0 };

  const write = () => {
    clearTimeout(timer);
    const link = writeLink(store.state);
    if (link !== written && !isReading && location.hash === lastSeen) {
      history[startsEntry ? 'pushState' : 'replaceState'](null, '', link);
      written = link;
      lastSeen = location.hash;
    }
    startsEntry = false;
  };

  store.beforeStep = (kind) => {
    const time = performance.now();
    if (kind !== lastStep.kind || !GRADUAL_STEPS.includes(kind) || time - lastStep.time > SAME_STEP_MS) {
      write();
      startsEntry = true;
      queueMicrotask(write);
    }
    lastStep = { kind, time };
  };

  store.watch(
    (state) => [state],
    () => {
      clearTimeout(timer);
      timer = setTimeout(write, SETTLE_MS);
    },
  );

  // A reload may come before the address has settled.
  addEventListener('beforeunload', write);
  addEventListener('hashchange', () => {
    isReading = true;
    lastSeen = location.hash;
    readAddress(startingRule, store.state.view.frame, reading.next()).then(
      (changes) => {
        store.restore(changes);
        written = writeLink(store.state);
        isReading = false;
        lastStep = { kind: '', time: 0 };
      },
      onProblem((problem) => {
        isReading = false;
        notifyOf(problem);
      }),
    );
  });
}
