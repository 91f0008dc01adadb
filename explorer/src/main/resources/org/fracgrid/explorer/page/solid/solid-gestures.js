// Mouse, pen and touch on the 3D view. One pointer turns the solid, or pans with Shift. Two fingers pan and zoom.

import { gripOf, wheelDoublings } from '../controls/gestures.js';
import { turned } from '../state/camera.js';

const DEGREES_PER_PIXEL = 0.4;
/** Each zoom asks the server where the detail is, so a pinch goes in steps. */
const PINCH_STEP_DOUBLINGS = 0.25;

/**
 * @param {HTMLElement} canvas
 * @param {import('../state/store.js').Store} store
 * @param {import('../controls/navigation.js').Navigation} navigation
 */
export function followSolidGestures(canvas, store, navigation) {
  /** @type {Map<number, import('../state/viewport.js').Pixel>} */
  const pointers = new Map();
  let pinched = 0;
  const zoom = () => {
    if (pinched !== 0) {
      navigation.zoomBy(pinched);
    }
    pinched = 0;
  };

  canvas.addEventListener('pointerdown', ({ button, pointerId, clientX, clientY }) => {
    if (button === 0) {
      canvas.setPointerCapture(pointerId);
      pointers.set(pointerId, { x: clientX, y: clientY });
    }
  });
  canvas.addEventListener('pointermove', ({ pointerId, clientX, clientY, shiftKey }) => {
    const { camera, view } = store.state;
    if (!camera || !pointers.has(pointerId)) {
      return;
    }
    const before = gripOf(pointers);
    const { middle, spread } = gripOf(pointers.set(pointerId, { x: clientX, y: clientY }));
    const [right, down] = [middle.x - before.middle.x, middle.y - before.middle.y];
    if (pointers.size === 1 && !shiftKey) {
      store.update({ camera: turned(camera, right * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL) });
      return;
    }
    // From behind, the columns run to the left.
    store.update({ view: view.panned(Math.abs(camera.yaw) > 90 ? right : -right, -down) });
    pinched += Math.log2(spread / before.spread);
    if (Math.abs(pinched) >= PINCH_STEP_DOUBLINGS) {
      zoom();
    }
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    canvas.addEventListener(type, ({ pointerId }) => {
      pointers.delete(pointerId);
      zoom();
    });
  }
  canvas.addEventListener('dblclick', () => navigation.zoomBy(2));
  canvas.addEventListener('wheel', (event) => navigation.zoomBy(wheelDoublings(event)), { passive: false });
}
