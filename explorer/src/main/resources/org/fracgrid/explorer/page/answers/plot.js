// The log-log plot of box counts.

import { element } from '../base/dom.js';
import { log10, shorten } from '../base/numbers.js';

const WIDTH = 340;
const HEIGHT = 220;
const MARGIN = { left: 66, right: 12, top: 12, bottom: 38 };
const MOST_TICKS = 5;

/**
 * @param {import('../base/api.js').BoxRow[]} boxes
 * @param {string | null} slope
 * @param {string | null} dimension
 * @returns {Node[]}
 */
export function plotBoxes(boxes, slope, dimension) {
  const points = boxes
    .filter(({ occupied }) => occupied !== '0')
    .map(({ size, occupied }) => ({ x: log10(size), y: log10(occupied), size, occupied }))
    .sort((one, other) => one.x - other.x);
  if (points.length === 0) {
    return [element('p', {}, 'No box is occupied.')];
  }
  const [first, last] = [points[0], points[points.length - 1]];
  const trueEnd = first.y - Number(dimension ?? 0) * (last.x - first.x);
  const across = axis([first.x, last.x], MARGIN.left, WIDTH - MARGIN.right);
  const up = axis([...points.map(({ y }) => y), trueEnd], HEIGHT - MARGIN.bottom, MARGIN.top);
  const plot = shape('svg', {
    class: 'plot',
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: 'img',
    'aria-label': 'Occupied boxes against box size, on logarithmic axes',
  });
  for (const tick of across.ticks) {
    const x = across.at(tick);
    plot.append(shape('line', { x1: x, x2: x, y1: MARGIN.top, y2: HEIGHT - MARGIN.bottom }));
    plot.append(powerOfTen(tick, { x, y: HEIGHT - MARGIN.bottom + 16, 'text-anchor': 'middle' }));
  }
  for (const tick of up.ticks) {
    const y = up.at(tick);
    plot.append(shape('line', { x1: MARGIN.left, x2: WIDTH - MARGIN.right, y1: y, y2: y }));
    plot.append(powerOfTen(tick, { x: MARGIN.left - 6, y: y + 4, 'text-anchor': 'end' }));
  }
  plot.append(shape('text', { x: (MARGIN.left + WIDTH) / 2, y: HEIGHT - 4, 'text-anchor': 'middle' }, 'box size'));
  const middle = (MARGIN.top + HEIGHT - MARGIN.bottom) / 2;
  plot.append(
    shape('text', { x: -middle, y: 11, transform: 'rotate(-90)', 'text-anchor': 'middle' }, 'occupied boxes'),
  );
  if (dimension !== null) {
    plot.append(
      shape('line', {
        class: 'truth',
        x1: across.at(first.x),
        y1: up.at(first.y),
        x2: across.at(last.x),
        y2: up.at(trueEnd),
      }),
    );
  }
  for (const { x, y, size, occupied } of points) {
    const label = shape('title', {}, `size ${shorten(size)}: ${shorten(occupied)} occupied`);
    plot.append(shape('circle', { cx: across.at(x), cy: up.at(y), r: 3.5 }, label));
  }
  const legend = [
    element('li', { className: 'dots' }, slope === null ? 'Occupied boxes' : `Occupied boxes, fitted slope ${slope}`),
    dimension === null
      ? element('li', { className: 'hint' }, 'No true slope is known for these boxes.')
      : element('li', { className: 'line' }, `True slope ${dimension}`),
  ];
  return [plot, element('ul', { className: 'plot-legend' }, ...legend)];
}

/**
 * @param {number[]} exponents
 * @param {number} start The pixel of the least.
 * @param {number} end
 */
function axis(exponents, start, end) {
  const least = Math.floor(Math.min(...exponents) + 1e-9);
  const most = Math.max(least + 1, Math.ceil(Math.max(...exponents)));
  const step = Math.ceil((most - least) / MOST_TICKS);
  return {
    ticks: Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, i) => least + i * step),
    at: (/** @type {number} */ exponent) => start + ((exponent - least) / (most - least)) * (end - start),
  };
}

/**
 * @param {number} exponent
 * @param {Record<string, string | number>} attributes
 */
function powerOfTen(exponent, attributes) {
  return shape('text', attributes, '10', shape('tspan', { dy: -5, 'font-size': 9 }, String(exponent)));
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
