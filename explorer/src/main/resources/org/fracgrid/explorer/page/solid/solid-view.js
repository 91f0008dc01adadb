// The 3D view of a rule with three axes.

import { onProblem } from '../base/api.js';
import { byId, notify, onClick } from '../base/dom.js';
import { themeOf } from '../base/palette.js';
import { solidWindow, USUAL_CAMERA } from '../state/camera.js';
import { loadMesh } from './mesh-loading.js';
import { MeshRenderer } from './mesh-renderer.js';
import { followSolidGestures } from './solid-gestures.js';

/** @typedef {import('../state/store.js').State} State */

const SLOW_FRAME_MS = 25;
const REST_MS = 150;
const DRAFT_SCALE = 0.5;

export class SolidView {
  #store;
  #canvas;
  #navigation;
  /** @type {MeshRenderer | null} */
  #renderer = null;
  #scheduled = false;
  #isLoading = false;
  #sharpIsSlow = false;
  #drawnAt = -Infinity;
  #sharpening = 0;

  /**
   * @param {import('../state/store.js').Store} store
   * @param {HTMLCanvasElement} canvas
   * @param {import('../controls/navigation.js').Navigation} navigation
   */
  constructor(store, canvas, navigation) {
    this.#store = store;
    this.#canvas = canvas;
    onClick('show-solid', () =>
      store.update({ camera: store.state.camera ? null : USUAL_CAMERA, selecting: false }, 'camera'),
    );
    this.#navigation = navigation;
    this.#followCanvas();
    store.watch(
      (state) => [state.camera === null, state.view.geometry.axes],
      (state) => this.#openOrClose(state),
    );
    store.watch(
      ({ camera, source, view, layer, solid, dark, motif, outline, moving }) =>
        camera
          ? [
              source,
              view.geometry,
              solid,
              dark,
              motif,
              outline,
              moving,
              ...Object.values(view.visibleBox(layer)).flat(),
            ]
          : [],
      (state, signal) => this.#load(state, signal),
    );
    store.watch(
      (state) => [state.camera, state.screen],
      () => this.#schedule(),
    );
  }

  #followCanvas() {
    const canvas = this.#canvas;
    followSolidGestures(canvas, this.#store, this.#navigation);
    canvas.addEventListener('webglcontextlost', () => {
      if (canvas === this.#canvas && this.#store.state.camera) {
        this.#giveUp('The browser has stopped WebGL, so the picture shows slices. Press 3D to try again.');
      }
    });
  }

  /** A canvas whose context is lost may never get it back, but a new one gets a context of its own. */
  #replaceCanvas() {
    const fresh = /** @type {HTMLCanvasElement} */ (this.#canvas.cloneNode());
    this.#canvas.replaceWith(fresh);
    this.#canvas = fresh;
    this.#renderer = null;
    this.#followCanvas();
  }

  /** @param {State} state */
  #openOrClose({ camera, view }) {
    if (camera && this.#renderer?.isLost) {
      this.#replaceCanvas();
    }
    byId('show-solid').hidden = view.geometry.axes < 3;
    byId('show-solid').ariaPressed = String(camera !== null);
    byId('solid-note').hidden = this.#canvas.hidden = !camera;
    this.#renderer ??= camera && MeshRenderer.on(this.#canvas);
    if (camera && !this.#renderer) {
      this.#replaceCanvas();
      this.#giveUp('The 3D view needs WebGL, which this browser does not offer. The picture shows slices.');
    }
  }

  /** @param {string} reason */
  #giveUp(reason) {
    notify(reason);
    this.#store.update({ camera: null });
  }

  /**
   * The last mesh stays until the next is ready.
   * @param {State} state
   * @param {AbortSignal} signal
   */
  #load(state, signal) {
    this.#isLoading = true;
    this.#canvas.ariaBusy = 'true';
    if (state.camera && !state.moving) {
      loadMesh(state, state.view.geometry.depth, solidWindow(state.view, state.layer), signal).then(
        ({ mesh, note, flat }) => {
          this.#isLoading = false;
          this.#renderer?.load(mesh);
          byId('solid-note').textContent = note;
          this.#schedule();
          this.#store.update({ flat });
        },
        onProblem(({ message }) => this.#giveUp(`No 3D view: ${message}`)),
      );
    }
  }

  #schedule() {
    if (this.#scheduled || !this.#store.state.camera) {
      return;
    }
    this.#scheduled = true;
    this.#canvas.ariaBusy = 'true';
    requestAnimationFrame(() => {
      this.#scheduled = false;
      this.#draw();
    });
  }

  /** Without a graphics card a sharp frame is slow, so the solid turns in drafts and gets sharp at rest. */
  #draw() {
    const { camera, screen, dark } = this.#store.state;
    const now = performance.now();
    const isDraft = this.#sharpIsSlow && now - this.#drawnAt < REST_MS;
    const scale = devicePixelRatio * (isDraft ? DRAFT_SCALE : 1);
    const side = Math.round(Math.min(screen.width, screen.height) * scale);
    if (this.#canvas.width !== side || this.#canvas.height !== side) {
      Object.assign(this.#canvas, { width: side, height: side });
    }
    this.#renderer?.draw(camera ?? USUAL_CAMERA, themeOf(dark).outside);
    this.#drawnAt = now;
    this.#canvas.ariaBusy = String(this.#isLoading || isDraft);
    clearTimeout(this.#sharpening);
    if (isDraft) {
      this.#sharpening = setTimeout(() => this.#schedule(), REST_MS);
    } else {
      requestAnimationFrame(() => (this.#sharpIsSlow = performance.now() - now > SLOW_FRAME_MS));
    }
  }
}
