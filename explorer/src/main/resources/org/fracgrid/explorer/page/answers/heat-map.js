// The correlation as a picture, with lag 0 in the middle.

import { contextOf, element } from '../base/dom.js';
import { clamp, log10 } from '../base/numbers.js';
import { channelsOf, paintCells, themeOf } from '../base/palette.js';

/**
 * @typedef {import('../base/api.js').Lag} Lag
 * @typedef {{sign: number, digits: number}} Mean Its sign, and log10 of its size: a deep fractal's is too small for a double.
 */

const SHADES = 255;
const SHOWN_FIGURES = 4;

/**
 * @param {Lag} lag
 * @returns {Mean | null} Null if no pair of cells has this lag, or the mean has no limit.
 */
export function meanOf({ sum, pairs, decimal }) {
  if (sum !== undefined && pairs !== undefined) {
    const digits = log10(sum.replace('-', '')) - log10(pairs);
    return pairs === '0' ? null : { sign: Math.sign(Number(sum)), digits };
  }
  return decimal ? { sign: Math.sign(Number(decimal)), digits: Math.log10(Math.abs(Number(decimal))) } : null;
}

/** @param {Mean | null} mean */
export function writeMean(mean) {
  if (!mean?.sign) {
    return mean ? '0' : 'none';
  }
  const exponent = Math.abs(mean.digits) < SHOWN_FIGURES ? 0 : Math.floor(mean.digits + 1e-9);
  const figures = Number((mean.sign * 10 ** (mean.digits - exponent)).toPrecision(SHOWN_FIGURES));
  return exponent ? `${figures}e${exponent}` : String(figures);
}

/**
 * Places each mean between the least, at 0, and the greatest, at 1.
 * @param {(Mean | null)[]} means
 */
export function sharesOf(means) {
  const largest = means.reduce((most, mean) => Math.max(most, mean?.digits ?? most), -Infinity);
  const values = means.map((mean) => mean && mean.sign && mean.sign * 10 ** (mean.digits - largest));
  const known = values.flatMap((value) => value ?? []).sort((one, other) => one - other);
  const [least, most] = [known[0], known[known.length - 1]];
  return {
    shares: values.map((value) => (value === null ? null : (value - least) / (most - least) || 0)),
    extremes: [least, most].map((value) => means[values.indexOf(value)] ?? null),
  };
}

/**
 * @param {Lag[]} lags In reading order.
 * @param {boolean} dark
 */
export function showHeatMap(lags, dark) {
  const { background, outside, inks } = themeOf(dark);
  const means = lags.map(meanOf);
  const { shares, extremes } = sharesOf(means);
  const width = 2 * Number(lags[lags.length - 1].lag.at(-1)) + 1;
  const height = lags.length / width;
  const map = element('canvas', { width, height, className: height > 1 ? 'heat-map' : 'heat-map strip' });
  Object.assign(map, { role: 'img', ariaLabel: 'The correlation at each lag' });
  const shades = Uint8Array.from(shares, (share) => (share === null ? SHADES : Math.round(share * (SHADES - 1))));
  const ramp = Array.from({ length: SHADES }, (_, i) => blend(background, inks[0], i / (SHADES - 1)));
  paintCells(contextOf(map), shades, [...ramp, outside]);

  const bar = element('span');
  bar.style.background = `linear-gradient(to right, ${background}, ${inks[0]})`;
  const scale = element('p', { className: 'heat-scale' }, writeMean(extremes[0]), bar, writeMean(extremes[1]));
  const readout = element('p', { className: 'hint' }, 'Lag 0 is in the middle. Point at a lag for its mean.');
  const read = (/** @type {PointerEvent} */ { offsetX, offsetY }) => {
    const column = clamp(Math.floor((offsetX / map.clientWidth) * width), 0, width - 1);
    const index = clamp(Math.floor((offsetY / map.clientHeight) * height), 0, height - 1) * width + column;
    const { lag, mean } = lags[index];
    readout.textContent = `Lag ${lag.join(', ')}: ${mean ?? `about ${writeMean(means[index])}`}`;
  };
  map.addEventListener('pointermove', read);
  map.addEventListener('pointerdown', read);
  return [map, scale, readout];
}

/**
 * @param {string} from
 * @param {string} to
 * @param {number} share
 */
function blend(from, to, share) {
  const end = channelsOf(to);
  const channels = channelsOf(from).map((start, i) => Math.round(start + share * (end[i] - start)));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
