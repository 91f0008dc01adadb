// The plots of box counts, of runs and of a multifractal spectrum.

import { element } from '../base/dom.js';
import { log10, shorten } from '../base/numbers.js';
import { Chart } from './chart.js';

const SLOPE_DECIMALS = 6;
const LONGEST_EVEN_RUN = 40;

/**
 * @param {import('../base/api.js').BoxRow[]} boxes
 * @param {string | null} slope
 * @param {string | null} dimension
 * @returns {Node[]}
 */
export function plotBoxes(boxes, slope, dimension) {
  const points = boxes
    .filter(({ occupied }) => occupied !== '0')
    .map(({ size, occupied }) => ({
      x: log10(size),
      y: log10(occupied),
      title: `size ${shorten(size)}: ${shorten(occupied)} occupied`,
    }))
    .sort((one, other) => one.x - other.x);
  if (points.length === 0) {
    return [element('p', {}, 'No box is occupied.')];
  }
  const [first, last] = [points[0], points[points.length - 1]];
  const trueEnd = { x: last.x, y: first.y - Number(dimension ?? 0) * (last.x - first.x) };
  const chart = new Chart(
    'Occupied boxes against box size, on logarithmic axes',
    { name: 'box size', values: [first.x, last.x], isLog: true },
    { name: 'occupied boxes', values: [...points, trueEnd].map(({ y }) => y), isLog: true },
  );
  if (dimension !== null) {
    chart.line('truth', [first, trueEnd]);
  }
  points.forEach((point) => chart.dot(point));
  const fitted = slope === null ? '' : `, fitted slope ${Number(slope).toFixed(SLOPE_DECIMALS)}`;
  const legend = [
    element('li', { className: 'dots' }, `Occupied boxes${fitted}`),
    dimension === null
      ? element('li', { className: 'hint' }, 'No true slope is known for these boxes.')
      : element('li', { className: 'line' }, `True slope ${dimension}`),
  ];
  return [chart.root, element('ul', { className: 'plot-legend' }, ...legend)];
}

/**
 * A fractal's runs come in powers, so long ones get a logarithmic axis.
 * @param {import('../base/api.js').RunRow[]} runs By rising length.
 */
export function plotRuns(runs) {
  if (runs.length === 0) {
    return element('p', {}, 'There is no solid cell.');
  }
  const longest = Number(runs[runs.length - 1].length);
  const isLog = longest > LONGEST_EVEN_RUN;
  const bars = runs.map(({ length, count }) => ({
    x: isLog ? log10(length) : Number(length),
    y: log10(count),
    title: `length ${shorten(length)}: ${shorten(count)}`,
  }));
  const lengths = isLog ? [0, bars[bars.length - 1].x] : [0, longest + 1];
  const chart = new Chart(
    'The number of runs of each length',
    { name: 'length', values: lengths, isLog, isWhole: true },
    { name: 'runs', values: [0, ...bars.map(({ y }) => y)], isLog: true },
  );
  const width = Math.max(1, Math.min(isLog ? 6 : 20, 160 / (isLog ? bars.length : longest)));
  bars.forEach((bar) => chart.bar(bar, width));
  return chart.root;
}

/** @param {import('../base/api.js').Moment[]} spectrum */
export function plotSpectrum(spectrum) {
  const points = spectrum
    .slice()
    .sort((one, other) => Number(one.q) - Number(other.q))
    .map(({ q, alpha, f }) => ({ x: Number(alpha), y: Number(f), title: `q = ${Number(q)}: α = ${alpha}, f = ${f}` }));
  const chart = new Chart(
    'The multifractal spectrum: f against alpha',
    { name: 'α', values: points.map(({ x }) => x) },
    { name: 'f(α)', values: [0, ...points.map(({ y }) => y)] },
  );
  chart.line('curve', points);
  points.forEach((point) => chart.dot(point));
  return chart.root;
}
