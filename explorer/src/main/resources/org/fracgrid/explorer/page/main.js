// Starts the page, and joins its parts.

import { followAddress, readAddress } from './address.js';
import { ask, onProblem } from './api.js';
import { followCataloguePanel } from './catalogue-panel.js';
import { followCountPanel } from './count-panel.js';
import { notify, typed } from './dom.js';
import { followGestures } from './gestures.js';
import { followHighlights } from './highlights.js';
import { followKeys } from './keys.js';
import { followMeasurePanel } from './measure-panel.js';
import { Navigation } from './navigation.js';
import { Occurrences } from './occurrences.js';
import { followPatternEditor } from './pattern-editor.js';
import { Picture } from './picture.js';
import { followReadout } from './readout.js';
import { RulePanel } from './rule-panel.js';
import { Selection } from './selection.js';
import { Store } from './store.js';
import { followTabs } from './tabs.js';
import { followToolbar } from './toolbar.js';
import { followViewPanel } from './view-panel.js';

const canvas = typed('picture', HTMLCanvasElement);
const darkScheme = matchMedia('(prefers-color-scheme: dark)');

function frame() {
  const { width, height } = canvas.getBoundingClientRect();
  return { width: Math.max(1, width), height: Math.max(1, height) };
}

/** @param {Store} store */
function followScreen(store) {
  const resize = () => store.update({ view: store.state.view.resized(frame()) });
  // Moving the window to a screen of another density changes no CSS size.
  const followDensity = () => {
    resize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followDensity, { once: true });
  };
  followDensity();
  new ResizeObserver(resize).observe(canvas);
  darkScheme.addEventListener('change', () => store.update({ dark: darkScheme.matches }));
}

async function start() {
  const { start: startingRule, rules } = await ask('catalogue', {});
  const { changes, badRule } = await readAddress(startingRule, frame());
  const passing = { selecting: false, moving: false, motif: null, outline: null, highlights: null };
  const store = new Store({ ...changes, ...passing, dark: darkScheme.matches });
  const navigation = new Navigation(store);
  const occurrences = new Occurrences(store, navigation);
  const selection = new Selection(store, occurrences);
  const rulePanel = new RulePanel(store);
  followTabs(store);
  followToolbar(store, navigation);
  followScreen(store);
  new Picture(store, canvas);
  followGestures(canvas, store, navigation, selection);
  followKeys(canvas, store, navigation, selection, {
    c: followReadout(store, canvas),
    n: () => occurrences.step(1n),
    p: () => occurrences.step(-1n),
  });
  followCataloguePanel(store, rules);
  followPatternEditor(store);
  followCountPanel(store);
  followHighlights(store);
  followMeasurePanel(store);
  followViewPanel(store, canvas);
  followAddress(store, startingRule, (bad) => rulePanel.showBadRule(bad));
  if (badRule) {
    rulePanel.showBadRule(badRule);
  }
  canvas.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: false }));
}

start().catch(onProblem(notify));
