// Arithmetic on, and display of, numbers of any size.

const WHOLE_DIGITS = 24;
const DOUBLE_DIGITS = 15;

/** @typedef {{sign: number, digits: number}} Magnitude A sign, and log10 of a size that may be far past a double's range. */

/**
 * @param {string | bigint} number Whole, or a fraction.
 * @param {number} [kept] The digits to keep at each end of a long number.
 * @returns {string}
 */
export function shorten(number, kept = 8) {
  const text = String(number);
  if (isFraction(text)) {
    const parts = text.split('/').map((part) => shorten(part, kept));
    return parts.join(parts.join('').includes('…') ? ' / ' : '/');
  }
  const digits = text.replace('-', '').length;
  const isLong = /^-?\d+$/.test(text) && digits > Math.min(WHOLE_DIGITS, 2 * kept + 8);
  return isLong ? `${text.slice(0, kept)}…${text.slice(-kept)} (${digits} digits)` : text;
}

/** @param {string} text */
export function isFraction(text) {
  return /^-?\d+\/\d+$/.test(text);
}

/**
 * @param {string} numerator
 * @param {string} denominator Positive.
 * @returns {Magnitude}
 */
export function magnitudeOf(numerator, denominator) {
  return { sign: Math.sign(Number(numerator)), digits: log10(numerator.replace('-', '')) - log10(denominator) };
}

/**
 * @param {Magnitude} magnitude
 * @param {number} [figures] How many are significant.
 */
export function writeMagnitude({ sign, digits }, figures = 4) {
  if (sign === 0) {
    return '0';
  }
  const exponent = digits > -4 && digits < Math.max(4, figures) ? 0 : Math.floor(digits + 1e-9);
  const rounded = Number((sign * 10 ** (digits - exponent)).toPrecision(figures));
  return exponent ? `${rounded}e${exponent}` : String(rounded);
}

/** @param {string} digits A positive integer. */
export function log10(digits) {
  return Math.log10(Number(digits.slice(0, DOUBLE_DIGITS))) + Math.max(0, digits.length - DOUBLE_DIGITS);
}

/** @param {bigint} value Positive. */
export function log2(value) {
  const dropped = 4 * Math.max(0, value.toString(16).length - DOUBLE_DIGITS);
  return Math.log2(Number(value >> BigInt(dropped))) + dropped;
}

/**
 * @param {bigint} part
 * @param {bigint} whole
 */
export function ratio(part, whole) {
  return Number((part << 52n) / whole) / 2 ** 52;
}

/**
 * Turns a position as the footer writes it, such as `row 5, column 7`, into its numbers. Other text is left as it is.
 * @param {string} text
 * @param {string[]} names The axes, in order.
 * @returns {string} Empty if the text names other axes.
 */
export function withoutAxisNames(text, names) {
  const [before, ...parts] = text.split(/(layer|row|col)(?:umn)?\s*[:=]?/i);
  if (parts.length === 0 || before.trim()) {
    return text;
  }
  const places = names.map((name) => parts.findIndex((part, i) => i % 2 === 0 && name.startsWith(part.toLowerCase())));
  const isWhole = parts.length === 2 * names.length && !places.includes(-1);
  return isWhole ? places.map((place) => parts[place + 1].trim().replace(/[,;]$/, '')).join(',') : '';
}

/**
 * @template {number | bigint} T
 * @param {T} value
 * @param {T} least
 * @param {T} most
 * @returns {T}
 */
export function clamp(value, least, most) {
  return value < least ? least : value > most ? most : value;
}

/**
 * Returns value * 2^exponent, to the nearest integer, for an exponent far past a double's range.
 * @param {number} value
 * @param {number} exponent
 */
export function scaleUp(value, exponent) {
  const shift = Math.max(0, Math.floor(exponent) - 52);
  return BigInt(Math.round(value * 2 ** (exponent - shift))) << BigInt(shift);
}

/**
 * Returns value / 2^exponent.
 * @param {bigint} value
 * @param {number} exponent
 */
export function scaleDown(value, exponent) {
  const shift = Math.max(0, Math.floor(exponent) - 52);
  return Number(value >> BigInt(shift)) / 2 ** (exponent - shift);
}
