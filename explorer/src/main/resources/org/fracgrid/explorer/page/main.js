// Starts the page, and joins its parts.

import { ask, connection, onProblem } from './base/api.js';
import { byId, notifyOf, typed } from './base/dom.js';
import { followGestures } from './controls/gestures.js';
import { followKeys } from './controls/keys.js';
import { Navigation } from './controls/navigation.js';
import { Occurrences } from './controls/occurrences.js';
import { followPlainNote } from './controls/plain-note.js';
import { followReadout } from './controls/readout.js';
import { followSamples } from './controls/samples.js';
import { darkScheme, followScreen, measureScreen } from './controls/screen.js';
import { Selection } from './controls/selection.js';
import { followTabs } from './controls/tabs.js';
import { followToolbar } from './controls/toolbar.js';
import { followFiles } from './editor/files.js';
import { followPatternEditor } from './editor/pattern-editor.js';
import { RulePanel } from './editor/rule-panel.js';
import { followCataloguePanel } from './panels/catalogue-panel.js';
import { followCountPanel } from './panels/count-panel.js';
import { followFactsPanel } from './panels/facts-panel.js';
import { followInferPanel } from './panels/infer-panel.js';
import { followMeasurePanel } from './panels/measure-panel.js';
import { followViewPanel } from './panels/view-panel.js';
import { followWindowFields } from './panels/window-fields.js';
import { followHighlights } from './picture/highlights.js';
import { Picture } from './picture/picture.js';
import { SolidView } from './solid/solid-view.js';
import { followAddress, readAddress } from './state/address.js';
import { Store } from './state/store.js';

const canvas = typed('picture', HTMLCanvasElement);

/** The page carries on by itself once the server is back, since every request waits for that. */
function followConnection() {
  connection.addEventListener('lost', () => {
    if (byId('offline').hidden) {
      byId('offline').hidden = false;
      // The request that failed may be called off, and then nothing would learn that the server is back.
      ask('catalogue', {});
    }
  });
  connection.addEventListener('found', () => (byId('offline').hidden = true));
}

async function start() {
  followConnection();
  const { start: startingRule, rules } = await ask('catalogue', {});
  const screen = measureScreen();
  const changes = await readAddress(startingRule, screen);
  const passing = { selecting: false, moving: false, motif: null, outline: null, highlights: null };
  const store = new Store({ ...changes, ...passing, screen, flat: null, dark: darkScheme.matches });
  const navigation = new Navigation(store);
  const occurrences = new Occurrences(store, navigation);
  const selection = new Selection(store, occurrences, navigation);
  new RulePanel(store, rules);
  followTabs(store);
  followToolbar(store, navigation);
  followScreen(store);
  new Picture(store, canvas);
  new SolidView(store, typed('solid-picture', HTMLCanvasElement), navigation);
  followGestures(canvas, store, navigation, selection);
  followKeys(store, navigation, selection, {
    c: followReadout(store, canvas),
    n: () => occurrences.step(1n),
    p: () => occurrences.step(-1n),
    Escape: () => {
      selection.cancel();
      occurrences.clear();
      store.update({ mark: null, selecting: false });
    },
  });
  followPlainNote(store, navigation);
  followSamples(store);
  followCataloguePanel(store, rules);
  followPatternEditor(store);
  followCountPanel(store);
  followHighlights(store);
  followWindowFields(store);
  followMeasurePanel(store);
  followFactsPanel(store);
  followFiles(store, rules, followInferPanel(store));
  followViewPanel(store);
  followAddress(store, startingRule);
  canvas.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: false }));
}

start().catch(onProblem(notifyOf));
