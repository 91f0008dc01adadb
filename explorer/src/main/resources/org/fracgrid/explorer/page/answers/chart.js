// A chart's axes, and the marks that go between them.

const WIDTH = 340;
const HEIGHT = 220;
const MARGIN = { left: 66, right: 16, top: 12, bottom: 38 };
const MOST_TICKS = 5;

/**
 * @typedef {object} Axis
 * @property {string} name
 * @property {number[]} values All that must fit.
 * @property {boolean} [isLog] Whether the values are exponents of ten.
 * @property {boolean} [isWhole] Whether a tick between whole numbers would mean nothing.
 */

/**
 * Returns round numbers from the least value or below to the greatest or above.
 * @param {Axis} axis
 */
export function ticksOf({ values, isLog, isWhole }) {
  const least = values.reduce((one, other) => Math.min(one, other));
  const most = values.reduce((one, other) => Math.max(one, other));
  const rough = Math.max(isLog || isWhole ? 1 : 0, (most - least > 1e-9 ? most - least : 1) / MOST_TICKS);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(least / step + 1e-9);
  const count = Math.max(1, Math.ceil(most / step - 1e-9) - first) + 1;
  return Array.from({ length: count }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

export class Chart {
  #x;
  #y;

  /**
   * @param {string} description
   * @param {Axis} across
   * @param {Axis} up
   */
  constructor(description, across, up) {
    const [left, right, top, bottom] = [MARGIN.left, WIDTH - MARGIN.right, MARGIN.top, HEIGHT - MARGIN.bottom];
    const [xs, ys] = [across, up].map(ticksOf);
    this.#x = scale(xs, left, right);
    this.#y = scale(ys, bottom, top);
    this.root = shape(
      'svg',
      { class: 'plot', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': description },
      ...xs.flatMap((tick) => [
        shape('line', { x1: this.#x(tick), x2: this.#x(tick), y1: top, y2: bottom }),
        label(across, tick, { x: this.#x(tick), y: bottom + 16, 'text-anchor': 'middle' }),
      ]),
      ...ys.flatMap((tick) => [
        shape('line', { x1: left, x2: right, y1: this.#y(tick), y2: this.#y(tick) }),
        label(up, tick, { x: left - 6, y: this.#y(tick) + 4, 'text-anchor': 'end' }),
      ]),
      shape('text', { x: (left + right) / 2, y: HEIGHT - 4, 'text-anchor': 'middle' }, across.name),
      shape('text', { x: -(top + bottom) / 2, y: 11, transform: 'rotate(-90)', 'text-anchor': 'middle' }, up.name),
    );
  }

  /**
   * @param {string} kind Its class.
   * @param {{x: number, y: number}[]} points
   */
  line(kind, points) {
    const corners = points.map(({ x, y }) => `${this.#x(x)},${this.#y(y)}`);
    this.root.append(shape('polyline', { class: kind, points: corners.join(' ') }));
  }

  /** @param {{x: number, y: number, title: string}} point */
  dot({ x, y, title }) {
    this.root.append(shape('circle', { cx: this.#x(x), cy: this.#y(y), r: 3.5 }, shape('title', {}, title)));
  }

  /**
   * A bar stands a little below the axis, so that the lowest shows too.
   * @param {{x: number, y: number, title: string}} top
   * @param {number} width In the chart's own pixels.
   */
  bar({ x, y, title }, width) {
    const height = HEIGHT - MARGIN.bottom + 3 - this.#y(y);
    const place = { x: this.#x(x) - width / 2, y: this.#y(y), width, height };
    this.root.append(shape('rect', place, shape('title', {}, title)));
  }
}

/**
 * @param {number[]} ticks
 * @param {number} start The pixel of the first.
 * @param {number} end
 */
function scale(ticks, start, end) {
  const [least, most] = [ticks[0], ticks[ticks.length - 1]];
  return (/** @type {number} */ value) => start + ((value - least) / (most - least)) * (end - start);
}

/**
 * @param {Axis} axis
 * @param {number} tick
 * @param {Record<string, string | number>} attributes
 */
function label({ isLog }, tick, attributes) {
  return isLog
    ? shape('text', attributes, '10', shape('tspan', { dy: -5, 'font-size': 9 }, String(tick)))
    : shape('text', attributes, String(tick));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(...children);
  return made;
}
