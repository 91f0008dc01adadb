// The correlation and the diffraction pattern as pictures, with 0 in the middle.

import { colourScale, contextOf, element } from '../base/dom.js';
import { clamp, magnitudeOf, writeMagnitude } from '../base/numbers.js';
import { gradient, paintCells, themeOf } from '../base/palette.js';
import { copyButton, writeCsv } from './answers.js';

/**
 * @typedef {import('../base/api.js').Lag} Lag
 * @typedef {import('../base/numbers.js').Magnitude} Magnitude
 *
 * @typedef {object} HeatMap
 * @property {string} name
 * @property {string[][]} places In reading order.
 * @property {(number | null)[]} shares From 0 for the least to 1 for the greatest; null where there is no value.
 * @property {string[]} extremes
 * @property {string} hint
 * @property {(index: number) => string} describe
 * @property {Record<string, unknown>[]} values
 * @property {string[]} keys Those of the values that are copied.
 */

const SHADES = 255;
/** The panel has a pixel for each of so many columns. */
const MOST_COLUMNS = 256;
const CSV_AXES = ['layer', 'row', 'col'];
/** A diffraction pattern shows so many powers of ten below its brightest wave, and none within the engine's error. */
const SHOWN_DECADES = 6;
const LEAST_DIGITS = -16;

/**
 * @param {Lag} lag
 * @returns {Magnitude | null} Null if no pair of cells has this lag, or the mean has no limit.
 */
export function meanOf({ sum, pairs, decimal }) {
  if (sum !== undefined && pairs !== undefined) {
    return pairs === '0' ? null : magnitudeOf(sum, pairs);
  }
  return decimal ? { sign: Math.sign(Number(decimal)), digits: Math.log10(Math.abs(Number(decimal))) } : null;
}

/** @param {Magnitude | null} mean */
export function writeMean(mean) {
  return mean ? writeMagnitude(mean) : 'none';
}

/**
 * Places each mean between the least, at 0, and the greatest, at 1.
 * @param {(Magnitude | null)[]} means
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
export function showCorrelation(lags, dark) {
  const means = lags.map(meanOf);
  const { shares, extremes } = sharesOf(means);
  return showMap(dark, {
    name: 'correlation',
    places: lags.map(({ lag }) => lag),
    shares,
    extremes: extremes.map(writeMean),
    hint: 'Lag 0 is in the middle. Point at a lag for its mean.',
    describe: (i) => `Lag ${lags[i].lag.join(', ')}: ${lags[i].mean ?? `about ${writeMean(means[i])}`}`,
    values: lags,
    keys: ['sum', 'pairs', 'mean', 'decimal'].filter((key) => key in lags[0]),
  });
}

/**
 * @param {import('../base/api.js').Wave[]} waves In reading order.
 * @param {boolean} dark
 */
export function showDiffraction(waves, dark) {
  const digits = waves.map(({ intensity }) => Math.log10(Number(intensity)));
  const high = digits.reduce((most, own) => Math.max(most, own), LEAST_DIGITS + 1);
  const low = Math.max(high - SHOWN_DECADES, LEAST_DIGITS);
  const write = (/** @type {number} */ own) => writeMagnitude({ sign: 1, digits: own });
  return showMap(dark, {
    name: 'diffraction pattern',
    places: waves.map(({ k }) => k),
    shares: digits.map((own) => clamp((own - low) / (high - low), 0, 1)),
    extremes: [`≤\u00a0${write(low)}`, write(high)],
    hint: 'Intensity on a log scale, with k = 0 in the middle. Point at a wave for its own.',
    describe: (i) => `k = ${waves[i].k.join(', ')}: ${digits[i] < LEAST_DIGITS ? 'about 0' : write(digits[i])}`,
    values: waves,
    keys: ['real', 'imaginary', 'intensity'],
  });
}

/**
 * Returns the index of the greatest share in each of some equal stretches. Scaling a strip down would drop its peaks.
 * @param {(number | null)[]} shares
 * @param {number} most Stretches.
 */
export function peaksOf(shares, most) {
  const count = Math.min(shares.length, most);
  return Array.from({ length: count }, (_, i) => {
    const [start, end] = [i, i + 1].map((edge) => Math.floor((edge * shares.length) / count));
    const stretch = shares.slice(start, end).map((share) => share ?? -1);
    return start + stretch.indexOf(Math.max(...stretch));
  });
}

/**
 * @param {boolean} dark
 * @param {HeatMap} map
 */
function showMap(dark, { name, places, shares, extremes, hint, describe, values, keys }) {
  const { background, outside, inks } = themeOf(dark);
  const columns = new Set(places.map((place) => place.at(-1))).size;
  const height = places.length / columns;
  const shown = height > 1 ? [...shares.keys()] : peaksOf(shares, MOST_COLUMNS);
  const width = shown.length / height;
  const canvas = element('canvas', { width, height, className: height > 1 ? 'heat-map' : 'heat-map strip' });
  Object.assign(canvas, { role: 'img', ariaLabel: `The ${name}` });
  const shades = shown.map((i) => (shares[i] === null ? SHADES : Math.round(shares[i] * (SHADES - 1))));
  paintCells(contextOf(canvas), shades, [...gradient([background, inks[0]], SHADES), outside]);

  const readout = element('p', { className: 'hint readout' }, hint);
  const read = (/** @type {PointerEvent} */ { offsetX, offsetY }) => {
    const column = clamp(Math.floor((offsetX / canvas.clientWidth) * width), 0, width - 1);
    const row = clamp(Math.floor((offsetY / canvas.clientHeight) * height), 0, height - 1);
    readout.textContent = describe(shown[row * width + column]);
  };
  canvas.addEventListener('pointermove', read);
  canvas.addEventListener('pointerdown', read);

  const write = () =>
    writeCsv(
      [...CSV_AXES.slice(-places[0].length), ...keys],
      places.map((place, i) => [...place, ...keys.map((key) => String(values[i][key] ?? ''))]),
    );
  const scale = colourScale([background, inks[0]], extremes[0], extremes[1]);
  scale.append(copyButton(write, `the values of the ${name}`));
  return [canvas, scale, readout];
}
