// The 3D view of a rule with three axes.

import { ask, decodeBytes, decodeRaster, onProblem } from '../base/api.js';
import { byId, notify, onClick } from '../base/dom.js';
import { COLUMN } from '../base/geometry.js';
import { shorten } from '../base/numbers.js';
import { codeColours, themeOf } from '../base/palette.js';
import { wheelDoublings } from '../controls/gestures.js';
import { coverOf, MOST_MATCHED_CELLS } from '../picture/highlights.js';
import { turned, USUAL_CAMERA } from '../state/camera.js';
import { solidOf } from '../state/store.js';
import { MeshRenderer } from './mesh-renderer.js';
import { buildMesh } from './mesh.js';
import { cubeEdges, finestGrain, highlighted, solidWindow } from './solid.js';

/** @typedef {import('../state/store.js').State} State */

const MOST_FACES = 400_000;
const DEGREES_PER_PIXEL = 0.4;
const SLOW_FRAME_MS = 25;
const REST_MS = 150;
const DRAFT_SCALE = 0.5;

/**
 * Returns the finest mesh of a window that has few enough faces, and a line that says what it shows.
 * @param {Pick<State, 'source' | 'info' | 'solid' | 'dark' | 'pattern' | 'motif'>} state
 * @param {number} depth
 * @param {ReturnType<typeof solidWindow>} window
 * @param {AbortSignal} signal
 */
export async function loadMesh(state, depth, window, signal) {
  const { source, info, dark, pattern, motif } = state;
  const fields = { ...source, depth, ...window.shown };
  const palette = [...codeColours(info, dark), themeOf(dark).highlight];
  for (let grain = finestGrain(window.shown.size); ; grain = grain.map((bits) => bits + 1)) {
    const raster = decodeRaster(await ask('cubes', { ...fields, grain, solid: solidOf(state) }, signal));
    const areCells = raster.pitch.every((length) => length === 1n);
    const starts =
      motif && areCells && raster.values.length <= MOST_MATCHED_CELLS
        ? await ask('matches', { ...fields, pattern }, signal).catch(onProblem(() => signal.throwIfAborted()))
        : undefined;
    signal.throwIfAborted();
    const covered = motif && starts && coverOf(decodeBytes(starts.starts), raster.counts, motif.shape);
    const values = covered ? highlighted(raster.values, covered, palette.length) : raster.values;
    const mesh = buildMesh({ counts: raster.counts, values }, cubeEdges(raster, window), palette, MOST_FACES);
    if (mesh) {
      const faces = mesh.sides.reduce((sum, { count }) => sum + count, 0);
      const scale = areCells
        ? 'A cube is a solid cell.'
        : `A cube is a tile that has a solid cell, ${shorten(raster.pitch[COLUMN], 3)} cells wide.`;
      const more = motif && !covered ? ' Zoom in to see the occurrences.' : '';
      return { mesh, note: `${scale} ${faces.toLocaleString('en')} faces.${more}` };
    }
  }
}

export class SolidView {
  #store;
  #canvas;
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
    this.#followPointer(navigation);
    canvas.addEventListener('webglcontextlost', (event) => {
      // This lets the browser restore the context, for the next time that the view is opened.
      event.preventDefault();
      this.#renderer = null;
      this.#giveUp('The browser has stopped WebGL, so the picture shows slices.');
    });
    store.watch(
      (state) => [state.camera === null, state.view.geometry.axes],
      (state) => this.#openOrClose(state),
    );
    store.watch(
      ({ camera, source, view, layer, solid, dark, motif, moving }) =>
        camera
          ? [source, view.geometry, solid, dark, motif, moving, ...Object.values(view.visibleBox(layer)).flat()]
          : [],
      (state, signal) => this.#load(state, signal),
    );
    store.watch(
      (state) => [state.camera, state.view.frame],
      () => this.#schedule(),
    );
  }

  /** @param {State} state */
  #openOrClose({ camera, view }) {
    byId('show-solid').hidden = view.geometry.axes < 3;
    byId('show-solid').ariaPressed = String(camera !== null);
    byId('solid-note').hidden = this.#canvas.hidden = !camera;
    this.#renderer ??= camera && MeshRenderer.on(this.#canvas);
    if (camera && !this.#renderer) {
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
        ({ mesh, note }) => {
          this.#isLoading = false;
          this.#renderer?.load(mesh);
          byId('solid-note').textContent = note;
          this.#schedule();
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
    const { camera, view, dark } = this.#store.state;
    const now = performance.now();
    const isDraft = this.#sharpIsSlow && now - this.#drawnAt < REST_MS;
    const scale = devicePixelRatio * (isDraft ? DRAFT_SCALE : 1);
    const side = Math.round(Math.min(view.frame.width, view.frame.height) * scale);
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

  /** @param {import('../controls/navigation.js').Navigation} navigation */
  #followPointer(navigation) {
    /** @type {PointerEvent | null} */
    let last = null;
    this.#canvas.addEventListener('pointerdown', (event) => {
      this.#canvas.setPointerCapture(event.pointerId);
      last = event;
    });
    this.#canvas.addEventListener('pointermove', (event) => {
      const { camera } = this.#store.state;
      if (camera && event.buttons === 1 && event.pointerId === last?.pointerId) {
        const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
        this.#store.update({ camera: turned(camera, right * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL) });
        last = event;
      }
    });
    this.#canvas.addEventListener('wheel', (event) => navigation.zoomBy(wheelDoublings(event)), { passive: false });
  }
}
