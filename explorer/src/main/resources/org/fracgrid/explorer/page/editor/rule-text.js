// The text of a rule: written from a painting, read back into one, and saved as a file.

import { readBlock, writeBlock } from '../base/blocks.js';
import { DERIVING, lineOf, linePattern, OPTIONS } from '../base/source.js';
import { seedOf } from './painting.js';

/**
 * @typedef {import('../base/source.js').RuleSource} RuleSource
 * @typedef {import('./painting.js').Entry} Entry
 * @typedef {import('./painting.js').Painting} Painting
 */

const GUESS_HEADING = /^\/\/ A guess from .*\n(\/\/.*\n)*/;

/** @param {string} text Such as `a->X, b->.`. */
function readEntries(text) {
  return new Map([...text.matchAll(/(\S) *-> *([^\s,]+)/gu)].map(([, symbol, value]) => [symbol, value]));
}

/** @param {[string, string][]} entries */
function writeEntries(entries) {
  return entries.map(([symbol, value]) => `${symbol}->${value}`).join(', ');
}

/** @param {Map<string, string>} codes */
export function writeCoding(codes) {
  return writeEntries([...codes].filter(([symbol, code]) => symbol !== code));
}

/**
 * Writes all that a painting holds into the rule's text, and so empties the fields that it came from. The old text's
 * condition and chance stay, and so do its comments, each above the entry that it stood above.
 * @param {Painting} painting
 * @param {RuleSource} old
 * @returns {RuleSource}
 */
export function writePainting(painting, old) {
  const { entries, codes, order } = painting;
  const seed = writeBlock(seedOf(painting));
  const isNumber = seed.length > 1 && [...valuesOf(painting).values()].includes(seed);
  const options = { seed: isNumber ? `${seed}/` : seed, coding: writeCoding(codes), order };
  const comments = commentsOf(old.rule);
  const isAbove = (/** @type {(typeof comments)[0]} */ comment, /** @type {Entry} */ { step, symbol }) =>
    comment.step === step && comment.symbol === symbol;
  const lines = [
    ...comments.filter((comment) => !entries.some((entry) => isAbove(comment, entry))).map(({ text }) => text),
    ...Object.entries(options).flatMap(([name, text]) => (text ? `${name}: ${text}` : [])),
    ...linesAboutCodes(painting),
    ...DERIVING.flatMap((name) => (lineOf(old.rule, name) ? `${name}: ${lineOf(old.rule, name)}` : [])),
    ...entries.flatMap((entry, i) => [
      ...(i > 0 && entry.step !== entries[i - 1].step ? ['then:'] : []),
      ...comments.filter((comment) => isAbove(comment, entry)).map(({ text }) => text),
      `${entry.symbol} -> ${writeBlock(entry.block)}`,
    ]),
  ];
  return { ...old, rule: lines.join('\n'), seed: '', coding: '', values: '' };
}

/** @param {Painting} painting */
function valuesOf({ lines }) {
  return readEntries(lineOf(lines.join('\n'), 'values'));
}

/**
 * Leaves out what is said of symbols that no longer show.
 * @param {Painting} painting
 */
function linesAboutCodes(painting) {
  const { lines, codes } = painting;
  const shown = new Set([...codes.values()].join(''));
  const values = writeEntries([...valuesOf(painting)].filter(([code]) => shown.has(code)));
  return lines.flatMap((line) => {
    if (line.startsWith('solid:')) {
      return `solid: ${[...lineOf(line, 'solid')].filter((code) => shown.has(code)).join('')}`.trim();
    }
    return values ? (line.startsWith('values:') ? `values: ${values}` : line) : [];
  });
}

/**
 * Returns the painting that was written as this text, though it may be no rule yet. Any other text gives null.
 * @param {RuleSource} source
 * @returns {Painting | null}
 */
export function readPainting(source) {
  const { rule } = source;
  const entries = rule
    .split('\nthen:\n')
    .flatMap((text, step) =>
      [...text.matchAll(/^(\S) -> (\S+)$/gmu)].map(([, symbol, block]) => ({ step, symbol, block: readBlock(block) })),
    );
  const seed = readBlock(lineOf(rule, 'seed').replace(/\/$/, ''));
  const coding = readEntries(lineOf(rule, 'coding'));
  const blocks = [seed, ...entries.map(({ block }) => block)];
  const isRagged = blocks.some(
    ({ shape, cells }) => cells.length === 0 || cells.length !== shape.reduce((one, other) => one * other),
  );
  if (entries.length === 0 || isRagged || source.seed || source.coding || source.values) {
    return null;
  }
  const symbols = [...entries.map(({ symbol }) => symbol), ...blocks.flatMap(({ cells }) => cells)];
  const codes = new Map(symbols.map((symbol) => [symbol, coding.get(symbol) ?? symbol]));
  const lines = rule.match(/^(values|correlate|solid):.*/gm) ?? [];
  const painting = { entries, seed, codes, lines, order: lineOf(rule, 'order') };
  const linesOf = (/** @type {string} */ text) => String(text.split(/\n|coding: |, /).sort());
  return linesOf(writePainting(painting, source).rule) === linesOf(rule) ? painting : null;
}

/**
 * What `infer` says of its guess is not true of a changed one.
 * @param {RuleSource} source
 */
export function withoutGuessHeading(source) {
  return { ...source, rule: source.rule.replace(GUESS_HEADING, '') };
}

/**
 * Returns a rule file that holds the text and every option, whether or not they make a rule yet.
 * @param {RuleSource} source
 */
export function writeRuleFile(source) {
  let { rule } = source;
  const given = OPTIONS.filter((name) => source[name].trim());
  const replaced = given.filter((option) => replacesLine(source, option));
  for (const name of given.includes('values') ? [...replaced, 'correlate'] : replaced) {
    rule = rule.replace(linePattern(name), (line) => `// ${line}`);
  }
  const ownCondition = lineOf(source.rule, 'where');
  const options = { ...source, where: ownCondition ? `(${ownCondition}) and (${source.where})` : source.where };
  const lines = given.map((name) => `${name}: ${options[name].trim()}\n`).join('');
  const heading = rule.match(/^(\/\/.*\n)*/)?.[0] ?? '';
  return `${heading}${lines}${rule.slice(heading.length)}\n`;
}

/**
 * A field takes the place of the text's own line, but a coding of coded symbols may add to it. Both lines are then kept,
 * and the file is never read as if it had only one.
 * @param {RuleSource} source
 * @param {(typeof OPTIONS)[number]} name
 */
function replacesLine(source, name) {
  const own = [...readEntries(lineOf(source.rule, name)).values()].join('');
  const named = [...readEntries(source[name]).keys()];
  return name !== 'coding' || !named.every((symbol) => own.includes(symbol));
}

/**
 * Returns each comment with the entry that follows it. Those that open the text are its heading, and have no symbol.
 * @param {string} rule
 */
function commentsOf(rule) {
  const lines = rule.split('\n').flatMap((line) => line.trim() || []);
  const isComment = (/** @type {string} */ line) => line.startsWith('//');
  return lines.flatMap((text, i) => {
    if (!isComment(text)) {
      return [];
    }
    const before = lines.slice(0, i);
    const next = before.every(isComment) ? '' : lines.slice(i).find((line) => !isComment(line));
    return { text, step: before.filter((line) => /^then:/i.test(line)).length, symbol: next?.match(/^(.)\s*->/u)?.[1] };
  });
}
