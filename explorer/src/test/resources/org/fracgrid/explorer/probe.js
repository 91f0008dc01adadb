// What the browser tests read from the page. It looks only at pixels and elements, never at the page's own state.

/** Requests can be held back, so that a test decides when an answer comes. */
const requests = { heldRoutes: new Set(), held: [], log: [] };
const realFetch = fetch;
globalThis.fetch = async (address, options) => {
  const route = address.split('/').at(-1);
  requests.log.push(route);
  if (requests.heldRoutes.has(route)) {
    await new Promise((release) => {
      requests.held.push({ route, signal: options.signal, release });
      options.signal?.addEventListener('abort', release);
    });
  }
  return realFetch(address, options);
};

const notices = [];
new MutationObserver((changes) => {
  const added = changes.flatMap(({ target, addedNodes }) => (target.id === 'notice' ? [...addedNodes] : []));
  notices.push(...added.map(({ textContent }) => textContent));
}).observe(document, { childList: true, subtree: true });

globalThis.probe = {
  notices: () => notices.join('\n'),

  hold: (route) => void requests.heldRoutes.add(route),

  release() {
    requests.heldRoutes.clear();
    requests.held.splice(0).forEach(({ release }) => release());
  },

  /** How many held requests the page still wants. */
  waiting: (route) => requests.held.filter((one) => one.route === route && !one.signal?.aborted).length,

  asked: (route) => requests.log.includes(route),

  /** The share of a canvas's pixels that have each colour. */
  colours(selector) {
    const canvas = document.querySelector(selector);
    const context = new OffscreenCanvas(200, 200).getContext('2d');
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, 0, 200, 200);
    const { data } = context.getImageData(0, 0, 200, 200);
    const shares = {};
    for (let i = 0; i < data.length; i += 4) {
      const colour = `rgb(${data[i]}, ${data[i + 1]}, ${data[i + 2]})`;
      shares[colour] = (shares[colour] ?? 0) + 4 / data.length;
    }
    return shares;
  },

  /** Moves a slider once a frame, and returns how many of those frames had a picture of one colour. */
  async plainFramesWhileSliding(selector, values) {
    const slider = document.querySelector(selector);
    let plain = 0;
    for (const value of values) {
      slider.value = value;
      slider.dispatchEvent(new Event('input'));
      await this.nextFrame();
      await this.nextFrame();
      plain += Object.keys(this.colours('#picture')).length === 1 ? 1 : 0;
    }
    return plain;
  },

  pressWith(key, modifiers) {
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, ...modifiers }));
  },

  drop(name, base64) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  },

  paste(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  },

  /** From now on, what is copied goes to `probe.copied`. */
  takeClipboard() {
    navigator.clipboard.writeText = async (text) => void (this.copied = () => text);
    this.copied = () => '';
  },

  loseWebGl() {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, settings) {
      return kind === '2d' ? getContext.call(this, kind, settings) : null;
    };
  },

  /** Takes the 3D view's context away, as a browser does when the graphics card is reset. */
  loseContext() {
    document.getElementById('solid-picture').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  },

  /** Whether all of an element's content can be read without scrolling it. */
  isWhole(selector) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.querySelector(selector);
    return scrollWidth <= clientWidth && scrollHeight <= clientHeight + 1;
  },

  /** The pixels of a canvas, as a text that is the same for equal pictures. */
  picture: (selector) => document.querySelector(selector).toDataURL(),

  /** Turns the solid for some frames, by a clock on which each takes 50 ms, and returns its canvas's least width. */
  async narrowestWhileTurningSlowly() {
    const widths = [];
    const start = performance.now();
    performance.now = () => start + 50 * widths.length;
    while (widths.length < 6) {
      this.pressWith('ArrowRight', {});
      await this.nextFrame();
      widths.push(document.getElementById('solid-picture').width);
    }
    delete performance.now;
    return Math.min(...widths);
  },

  /** Whether an element's middle can be seen, without scrolling. */
  isInSight(selector) {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(selector) instanceof Element;
  },

  nextFrame: () => new Promise(requestAnimationFrame),

  /** The colour so many CSS pixels right of and below the picture's centre. */
  colourAt(x, y) {
    const canvas = document.getElementById('picture');
    const [left, top] = [canvas.width / 2 + x * devicePixelRatio, canvas.height / 2 + y * devicePixelRatio];
    const [red, green, blue] = canvas.getContext('2d').getImageData(left, top, 1, 1).data;
    return `rgb(${red}, ${green}, ${blue})`;
  },

  /** The mean of the red channel over a square, whose corner is given as for `colourAt`. */
  meanRed(x, y, side) {
    const canvas = document.getElementById('picture');
    const { data } = canvas.getContext('2d').getImageData(canvas.width / 2 + x, canvas.height / 2 + y, side, side);
    return data.reduce((sum, value, i) => (i % 4 === 0 ? sum + value : sum), 0) / side ** 2;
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
    const controls = document.querySelectorAll(`:is(${part}) :is(button, input, select, textarea, summary, #picture)`);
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
