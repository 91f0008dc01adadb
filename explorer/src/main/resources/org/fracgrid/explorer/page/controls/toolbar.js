// The controls around the picture: depth, position, layer, zoom and the selecting tool.

import { askNumbers, Latest, onProblem } from '../base/api.js';
import { byId, inputById, onClick, onSubmit, setFieldError } from '../base/dom.js';
import { AXIS_NAMES, LAYER } from '../base/geometry.js';
import { clamp, withoutAxisNames } from '../base/numbers.js';
import { takesWindow } from '../state/store.js';
import { MAX_ZOOM } from '../state/viewport.js';

const LAYER_SLIDER_STEPS = 1000n;
const DEEP = 1000n;

/**
 * @param {import('../state/store.js').Store} store
 * @param {import('./navigation.js').Navigation} navigation
 */
export function followToolbar(store, navigation) {
  const readDepth = followNumberField(
    'depth',
    () => ['depth'],
    ([depth]) => store.setDepth(depth),
    'change',
  );
  const enterDepth = (/** @type {bigint} */ depth) => {
    inputById('depth').value = String(clamp(depth, 0n, BigInt(store.state.info.maxDepth)));
    readDepth();
  };
  // A step starts from the field, which is ahead of the picture while a depth is on its way.
  const stepDepth = async (/** @type {bigint} */ step) => {
    const text = inputById('depth').value;
    const typed = /^\d+$/.test(text) ? [BigInt(text)] : await askNumbers(text, ['depth']).catch(onProblem(() => {}));
    enterDepth((typed?.[0] ?? BigInt(store.geometry.depth)) + step);
  };
  followNumberField(
    'layer',
    () => ['layer'],
    ([layer]) => navigation.goToLayer(layer),
    'change',
  );
  followNumberField(
    'position',
    () => store.geometry.narrow(AXIS_NAMES),
    (position) => navigation.goTo(position),
    'submit',
  );
  onClick('shallower', () => stepDepth(-1n));
  onClick('deeper', () => stepDepth(1n));
  onClick('deep', () => enterDepth(DEEP));
  onClick('zoom-in', () => navigation.zoomBy(1));
  onClick('zoom-out', () => navigation.zoomBy(-1));
  onClick('zoom-whole', () => navigation.showWhole());
  onClick('zoom-cells', () => navigation.zoomToCells());
  for (const id of ['select', 'select-from-panel']) {
    onClick(id, () => {
      store.update({ selecting: !store.state.selecting, camera: null });
      if (store.state.selecting && !store.state.view.showsCells && !takesWindow(store.state)) {
        navigation.zoomToCells();
      }
    });
  }
  followZoomSlider(store, navigation);
  followLayerSlider(store, navigation);

  store.watch(
    (state) => [state.view.geometry],
    ({ view: { geometry } }) => {
      inputById('depth').value = String(geometry.depth);
      inputById('position').placeholder = geometry.narrow(AXIS_NAMES).join(', ');
      byId('deep').hidden = geometry.depth >= DEEP || BigInt(store.state.info.maxDepth) < DEEP;
      ['depth', 'position'].forEach((id) => setFieldError(id));
    },
  );
  store.watch(
    (state) => [state.mark],
    () => setFieldError('position'),
  );
  store.watch(
    (state) => [state.selecting],
    ({ selecting }) => {
      ['select', 'select-from-panel'].forEach((id) => (byId(id).ariaPressed = String(selecting)));
      byId('picture').classList.toggle('selecting', selecting);
    },
  );
}

/**
 * @param {string} id Of a field in the form `id-form`.
 * @param {() => string[]} names What each number is.
 * @param {(numbers: bigint[]) => unknown} action
 * @param {'change' | 'submit'} when
 * @returns {() => void} Reads the field.
 */
function followNumberField(id, names, action, when) {
  const field = inputById(id);
  const latest = new Latest();
  const read = () => {
    setFieldError(id);
    askNumbers(withoutAxisNames(field.value, names()), names(), latest.next())
      .then(action)
      .catch(onProblem(({ message }) => setFieldError(id, message)));
  };
  onSubmit(`${id}-form`, read);
  field.addEventListener('input', () => setFieldError(id));
  if (when === 'change') {
    field.addEventListener('change', read);
  }
  return read;
}

/**
 * @param {import('../state/store.js').Store} store
 * @param {import('./navigation.js').Navigation} navigation
 */
function followZoomSlider(store, navigation) {
  const slider = inputById('zoom');
  slider.addEventListener('input', () => {
    const { wholeZoom } = store.state.view;
    if (slider.valueAsNumber > 0) {
      navigation.zoomTo(wholeZoom + slider.valueAsNumber * (MAX_ZOOM - wholeZoom));
    } else {
      navigation.showWhole();
    }
  });
  store.watch(
    (state) => [state.view.zoom, state.view.wholeZoom],
    ({ view: { zoom, wholeZoom } }) => {
      const digits = (zoom - wholeZoom) * Math.log10(2);
      const magnification =
        digits < 4 ? [`${Number((10 ** digits).toPrecision(2))}×`] : ['10', String(Math.round(digits)), '×'];
      slider.valueAsNumber = clamp((zoom - wholeZoom) / (MAX_ZOOM - wholeZoom) || 0, 0, 1);
      slider.ariaValueText = magnification.join('^').replace('^×', '×');
      byId('magnification').childNodes.forEach((node, i) => (node.textContent = magnification[i] ?? ''));
    },
  );
}

/**
 * @param {import('../state/store.js').Store} store
 * @param {import('./navigation.js').Navigation} navigation
 */
function followLayerSlider(store, navigation) {
  const slider = inputById('layer-slider');
  const lastLayer = () => store.geometry.sides[LAYER] - 1n;
  const steps = () => clamp(lastLayer(), 1n, LAYER_SLIDER_STEPS);
  slider.addEventListener('input', () => navigation.goToLayer((BigInt(slider.value) * lastLayer()) / steps()));
  store.watch(
    (state) => [state.view.geometry, state.layer],
    ({ layer, view }) => {
      byId('layer-form').hidden = view.geometry.axes < 3;
      inputById('layer').value = String(layer);
      setFieldError('layer');
      slider.max = String(steps());
      slider.value = String(layer && (layer * steps() + lastLayer() / 2n) / lastLayer());
    },
  );
}
