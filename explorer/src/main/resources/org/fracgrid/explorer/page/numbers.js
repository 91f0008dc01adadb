// Arithmetic on, and display of, numbers of any size.

const WHOLE_DIGITS = 24;
const DOUBLE_DIGITS = 15;

/**
 * @param {string | bigint} number
 * @param {number} [kept] The digits to keep at each end of a long number.
 */
export function shorten(number, kept = 8) {
  const text = String(number);
  const digits = text.replace('-', '').length;
  const isLong = /^-?\d+$/.test(text) && digits > Math.min(WHOLE_DIGITS, 2 * kept + 8);
  return isLong ? `${text.slice(0, kept)}…${text.slice(-kept)} (${digits} digits)` : text;
}

/** @param {string} digits A positive integer. */
export function log10(digits) {
  return Math.log10(Number(digits.slice(0, DOUBLE_DIGITS))) + Math.max(0, digits.length - DOUBLE_DIGITS);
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
