// What the browser tests read from the page. It looks only at pixels and elements, never at the page's own state.

globalThis.probe = {
  nextFrame: () => new Promise(requestAnimationFrame),

  /** The colour so many CSS pixels right of and below the picture's centre. */
  colourAt(x, y) {
    const canvas = document.getElementById('picture');
    const [left, top] = [canvas.width / 2 + x * devicePixelRatio, canvas.height / 2 + y * devicePixelRatio];
    const [red, green, blue] = canvas.getContext('2d').getImageData(left, top, 1, 1).data;
    return `rgb(${red}, ${green}, ${blue})`;
  },

  legend() {
    const swatches = [...document.querySelectorAll('#legend .swatch')];
    return Object.fromEntries(swatches.map((swatch) => [swatch.style.backgroundColor, swatch.textContent]));
  },

  /**
   * The cells around the centre, as a block. Each is read near two opposite corners, clear of its letter and its frame,
   * and is * unless both have one symbol's colour.
   */
  cells(rowReach, columnReach, pixels) {
    const legend = this.legend();
    const around = (reach) => Array.from({ length: 2 * reach + 1 }, (_, i) => (i - reach) * pixels);
    const symbolAt = (x, y) => {
      const [one, other] = [-0.35, 0.35].map((share) => this.colourAt(x + share * pixels, y + share * pixels));
      return (one === other && legend[one]) || '*';
    };
    const rows = around(rowReach).map((y) => around(columnReach).map((x) => symbolAt(x, y)));
    return rows.map((row) => row.join('')).join('/');
  },

  controls(part) {
    const controls = document.querySelectorAll(`:is(${part}) :is(button, input, select, textarea, #picture)`);
    return [...controls].filter((control) => control.checkVisibility());
  },

  /** The controls that lie over another by more than a shared border. */
  overlapping(part) {
    const controls = this.controls(part);
    const overlaps = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
    const boxes = controls.map((control) => control.getBoundingClientRect());
    return controls.filter((_, i) => boxes.slice(0, i).some((box) => overlaps(box, boxes[i]))).map(({ id }) => id);
  },

  /** The elements that stick out at the side of the window. */
  overflowing() {
    const sticksOut = ({ left, right }) => left < 0 || right > innerWidth;
    const elements = [...document.querySelectorAll('body *')].filter((one) => sticksOut(one.getBoundingClientRect()));
    return elements.map((one) => one.id || one.tagName);
  },

  origins: () => [...new Set(performance.getEntriesByType('resource').map(({ name }) => new URL('/', name).href))],
};
