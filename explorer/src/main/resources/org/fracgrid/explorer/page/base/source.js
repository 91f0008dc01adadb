// A rule as the user gave it: its text, and the options that shape it.

/** @typedef {Record<(typeof SOURCE_FIELDS)[number], string>} RuleSource */

/** Each option has the same name as a field of a link or a request, and as a line of a rule file. */
export const OPTIONS = /** @type {const} */ (['seed', 'coding', 'values', 'where', 'keep', 'sample']);
export const SOURCE_FIELDS = /** @type {const} */ (['rule', ...OPTIONS]);
export const DERIVING = ['where', 'keep', 'sample'];

/**
 * @param {string} rule
 * @returns {RuleSource}
 */
export function plainSource(rule) {
  return { rule, seed: '', coding: '', values: '', where: '', keep: '', sample: '' };
}

/**
 * @param {RuleSource} one
 * @param {RuleSource} other
 */
export function isSameSource(one, other) {
  return SOURCE_FIELDS.every((name) => one[name] === other[name]);
}

/**
 * Returns the source of the grid that the picture shows. Of a random rule that is one sample, by default number 0.
 * @param {{source: RuleSource, info: import('./api.js').RuleInfo}} rule
 */
export function pictured({ source, info }) {
  return info.kind === 'random' ? { ...source, sample: info.sample ?? '0' } : source;
}

/**
 * Returns the rule that another is derived from by a condition or a chance, in a field or in a line.
 * @param {RuleSource} source
 */
export function underived(source) {
  return { ...source, rule: DERIVING.reduce(withoutLine, source.rule), where: '', keep: '', sample: '' };
}

/**
 * @param {string} rule
 * @param {string} name
 */
export function withoutLine(rule, name) {
  return rule.replace(linePattern(name), '');
}

/**
 * @param {string} rule
 * @param {string} name
 */
export function lineOf(rule, name) {
  return linePattern(name).exec(rule)?.[1].trim() ?? '';
}

/** @param {string} name */
export function linePattern(name) {
  return new RegExp(`^[ \\t]*${name}:(.*)\\n?`, 'gim');
}
