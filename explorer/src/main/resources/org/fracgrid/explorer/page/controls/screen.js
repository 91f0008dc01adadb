// Follows the size, the density and the colour scheme of the screen.

import { byId } from '../base/dom.js';

export const darkScheme = matchMedia('(prefers-color-scheme: dark)');

export function measureScreen() {
  const { width, height } = byId('picture').getBoundingClientRect();
  return { width: Math.max(1, width), height: Math.max(1, height) };
}

/** @param {import('../state/store.js').Store} store Those parts that change the layout must already watch it. */
export function followScreen(store) {
  const resize = () => {
    const screen = measureScreen();
    const heldFrame = store.state.camera && (store.state.heldFrame ?? screen);
    store.update({ screen, heldFrame, view: store.state.view.resized(heldFrame ?? screen) });
  };
  // Moving the window to a screen of another density changes no CSS size.
  const followDensity = () => {
    resize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followDensity, { once: true });
  };
  followDensity();
  new ResizeObserver(resize).observe(byId('picture'));
  store.watch((state) => [state.panel, state.camera === null, state.heldFrame === null], resize);
  darkScheme.addEventListener('change', () => store.update({ dark: darkScheme.matches }));
}
