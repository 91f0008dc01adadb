// Keeps the browser's address and history in step with the state.

import { Latest, onProblem, unlessRefused } from '../base/api.js';
import { notify, notifyOf } from '../base/dom.js';
import { plainSource } from '../base/source.js';
import { LAST_GOOD, LINK_VERSION, readLink, readSource, writeLink } from './link.js';
import { loadRule, usualLayer } from './loading.js';

/** @typedef {import('./store.js').Store} Store */

const SETTLE_MS = 150;
const SAME_STEP_MS = 1500;
const GRADUAL_STEPS = ['pattern', 'layer', 'setting'];
const PLACE_FIELDS = ['zoom', 'centre', 'layer', 'mark', 'camera', 'frame', 'occurrence', 'at', 'size'];

/**
 * Reads the address. If its rule is bad, the last good one or the starting rule stands in, so that there is a picture and a field to mend.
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
  const lastGood = readSource(link, LAST_GOOD);
  let rule = await loadRule(draft, signal).catch(onProblem((problem) => (ruleProblem = problem)));
  rule ??= lastGood.rule ? await unlessRefused(loadRule(lastGood, signal)) : undefined;
  if (!rule) {
    rule = await loadRule(plainSource(startingRule), signal);
    PLACE_FIELDS.forEach((name) => link.delete(name));
    link.set('panel', 'rule');
  }
  const usualPanel = matchMedia('(max-width: 760px)').matches ? 'none' : 'catalogue';
  const { changes, ignored } = await readLink(link, rule, frame, usualPanel, signal);
  if (ignored.length > 0) {
    notify(`Ignored in the link, as malformed or out of range: ${ignored.join(', ')}`);
  }
  const layer = link.size === 0 ? await usualLayer(rule, changes.view.geometry, signal) : changes.layer;
  return { ...changes, ...rule, layer, draft, ruleProblem };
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
    readAddress(startingRule, store.state.screen, reading.next()).then(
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
