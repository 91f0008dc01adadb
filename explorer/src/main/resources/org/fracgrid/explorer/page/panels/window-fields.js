// The window that is measured in place of the whole grid. Its controls go to whichever panel or section takes one.

import { askNumbers, Latest, onProblem, Problem } from '../base/api.js';
import { byId, inputById, onClick, onSubmit, setFieldError, setValue } from '../base/dom.js';
import { AXIS_NAMES, widen } from '../base/geometry.js';
import { withoutAxisNames } from '../base/numbers.js';
import { cellsInView, takesWindow } from '../state/store.js';

/** @param {import('../state/store.js').Store} store */
export function followWindowFields(store) {
  const fields = [inputById('window-at'), inputById('window-size')];
  const request = new Latest();
  const choose = (/** @type {import('../base/geometry.js').Box | null} */ window) =>
    store.update({ window, selecting: false }, 'window');
  const read = () => {
    setFieldError('window');
    readWindow(fields[0].value, fields[1].value, store.geometry, request.next()).then(
      choose,
      onProblem(({ message }) => setFieldError('window', message)),
    );
  };
  fields.forEach((field) => field.addEventListener('change', read));
  onSubmit('window', read);
  onClick('window-whole', () => choose(null));
  onClick('window-view', () => choose(cellsInView(store.state)));
  onClick('window-select', () => {
    const { outline, selecting } = store.state;
    store.update(outline ? { window: outline, outline: null } : { selecting: !selecting, camera: null }, 'window');
  });

  store.watch(
    (state) => [state.panel, state.fact],
    (state) => {
      if (takesWindow(state)) {
        byId(`${state.panel === 'measure' ? 'measure' : state.fact}-window`).append(byId('window'));
      }
    },
  );
  store.watch(
    (state) => [state.window, state.view.geometry],
    ({ window, view: { geometry } }) => {
      request.next();
      setFieldError('window');
      Object.values(window ? geometry.window(window) : ['', '']).forEach((numbers, i) => {
        // The other field may have the focus by now, and something new in it.
        if (!window || fields[i] !== document.activeElement) {
          setValue(fields[i], String(numbers));
        }
      });
      fields[0].placeholder = geometry.narrow(AXIS_NAMES).join(', ');
    },
  );
  store.watch(
    (state) => [state.window === null, state.selecting, state.outline === null],
    ({ window, selecting, outline }) => {
      byId('window-whole').ariaPressed = String(!window && !selecting);
      byId('window-select').ariaPressed = String(selecting);
      byId('window-select').textContent = outline && !selecting ? 'The selection' : 'Select';
    },
  );
}

/**
 * As on the command line, a window starts at the grid's corner and ends at its edge unless it says otherwise.
 * @param {string} corner
 * @param {string} lengths
 * @param {import('../base/geometry.js').Geometry} geometry
 * @param {AbortSignal} signal
 */
async function readWindow(corner, lengths, { sides, axes }, signal) {
  if (!corner.trim() && !lengths.trim()) {
    return null;
  }
  const names = AXIS_NAMES.slice(-axes);
  const numbersIn = (/** @type {string} */ text) => askNumbers(withoutAxisNames(text, names), names, signal);
  const at = widen(corner.trim() ? await numbersIn(corner) : [0n], 0n);
  const size = lengths.trim() ? widen(await numbersIn(lengths), 1n) : sides.map((side, axis) => side - at[axis]);
  if (sides.some((side, axis) => at[axis] < 0n || size[axis] < 1n || at[axis] + size[axis] > side)) {
    throw new Problem('the window must have a cell, and lie inside the grid');
  }
  return { at, size };
}
