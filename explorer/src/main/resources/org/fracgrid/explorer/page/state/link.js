// The link format, which docs/explorer.md specifies. Links are kept and shared, so a name never changes its meaning.

import { asCells, spellsNumber } from '../base/blocks.js';
import { LAYER, widen } from '../base/geometry.js';
import { isSameSource, SOURCE_FIELDS } from '../base/source.js';
import { turned } from './camera.js';
import { loadGeometry, usualDepth } from './loading.js';
import { SETTINGS } from './store.js';
import { FRACTION_BITS, Viewport } from './viewport.js';

/**
 * @typedef {import('./store.js').State} State
 * @typedef {import('../base/geometry.js').Geometry} Geometry
 */

export const LINK_VERSION = '1';
/** Starts the fields of the last good rule, which a link has while its own is unfinished. */
export const LAST_GOOD = 'last-';

const DECIMALS = 4;
const DECIMAL_UNIT = 10n ** BigInt(DECIMALS);
const FRACTION = BigInt(FRACTION_BITS);
const PANELS = ['catalogue', 'rule', 'count', 'measure', 'facts', 'infer', 'view', 'none'];
const MOST_FRAME_PIXELS = 20_000;
/** @type {Record<string, string[] | undefined>} The other settings are free text. */
const CHOICES = {
  fact: ['info', 'patches', 'correlation', 'runs', 'multifractal', 'none'],
  touch: ['face', 'corner'],
  colours: ['contrast', 'mean'],
  taken: ['depth', 'limit'],
  axis: ['col', 'row', 'layer'],
};
const SETTING_NAMES = /** @type {(keyof typeof SETTINGS)[]} */ (Object.keys(SETTINGS));

/** @param {State} state */
export function writeLink(state) {
  const { view, draft, source, heldFrame } = state;
  const { geometry } = view;
  const lastGood = isSameSource(draft, source) ? [] : SOURCE_FIELDS.map((name) => [LAST_GOOD + name, source[name]]);
  // In a link, digits have always been cells. The space keeps those that were typed and refused from becoming so.
  const asTyped = (/** @type {string} */ text) => (spellsNumber(text, state.info) ? ` ${text}` : text);
  const fields = {
    v: LINK_VERSION,
    ...draft,
    depth: geometry.depth,
    panel: state.panel,
    ...Object.fromEntries(SETTING_NAMES.map((name) => [name, state[name] === SETTINGS[name] ? '' : state[name]])),
    pattern: asTyped(state.pattern),
    solid: asTyped(state.solid),
    occurrence: state.occurrence ?? '',
    layer: state.layer || '',
    zoom: view.isWhole ? '' : Number(view.zoom.toFixed(6)),
    centre: view.isWhole ? '' : [view.centre.y, view.centre.x].slice(-geometry.axes).map(toDecimal),
    mark: state.mark ? geometry.narrow(state.mark) : '',
    camera: state.camera ? [state.camera.yaw, state.camera.pitch].map((degrees) => Number(degrees.toFixed(1))) : '',
    frame: heldFrame && !view.isWhole ? [heldFrame.width, heldFrame.height].map((side) => Number(side.toFixed(3))) : '',
    ...(state.window && geometry.window(state.window)),
    ...Object.fromEntries(lastGood),
  };
  // Commas, slashes and colons are legal in a fragment, and much easier to read as they are.
  const encode = (/** @type {unknown} */ value) =>
    new URLSearchParams({ '': String(value) })
      .toString()
      .slice(1)
      .replace(/%2C|%2F|%3A/g, decodeURIComponent);
  const given = Object.entries(fields).filter(([, value]) => value !== '');
  return `#${given.map(([name, value]) => `${name}=${encode(value)}`).join('&')}`;
}

/**
 * @param {URLSearchParams} link
 * @param {string} [prefix] Of the fields' names.
 */
export function readSource(link, prefix = '') {
  const fields = SOURCE_FIELDS.map((name) => [name, link.get(prefix + name) ?? '']);
  return /** @type {import('../base/source.js').RuleSource} */ (Object.fromEntries(fields));
}

/**
 * Reads all but the rule. A field that makes no sense keeps its default, and is named in `ignored`.
 * @param {URLSearchParams} link
 * @param {import('./loading.js').LoadedRule} rule
 * @param {import('./viewport.js').Frame} screen
 * @param {string} usualPanel
 * @param {AbortSignal} [signal]
 */
export async function readLink(link, rule, screen, usualPanel, signal) {
  /** @type {string[]} */
  const ignored = [];
  /**
   * @template T
   * @param {string} name
   * @param {(text: string) => T | null} parse
   */
  const read = (name, parse) => {
    const text = link.get(name);
    const value = text ? parse(text) : null;
    if (text && value === null) {
      ignored.push(name);
    }
    return value;
  };
  const oneOf = (/** @type {string[]} */ choices) => (/** @type {string} */ text) =>
    choices.includes(text) ? text : null;

  const depth = read('depth', (text) => natural(text, BigInt(rule.info.maxDepth) + 1n));
  const geometry = await loadGeometry(rule, Number(depth ?? usualDepth(rule.info)), signal);
  const camera = read('camera', (text) => (geometry.axes === 3 ? readCamera(text) : null));
  const heldFrame = read('frame', (text) => camera && readFrame(text));
  const frame = heldFrame ?? screen;
  const whole = new Viewport(geometry, frame);
  const zoom = read('zoom', (text) => (Number.isFinite(Number(text)) ? Number(text) : null));
  const centre = read('centre', (text) => readCentre(text, geometry));
  const place = { centre: centre ?? whole.centre, zoom: zoom ?? whole.zoom };
  const settings = { ...SETTINGS };
  for (const name of SETTING_NAMES) {
    const choices = CHOICES[name];
    settings[name] = (choices ? read(name, oneOf(choices)) : link.get(name)) ?? SETTINGS[name];
  }
  const changes = {
    ...settings,
    pattern: asCells(settings.pattern, rule.info),
    solid: spellsNumber(settings.solid, rule.info) ? String([...settings.solid]) : settings.solid,
    view: zoom === null && centre === null ? whole : new Viewport(geometry, frame, place),
    layer: read('layer', (text) => natural(text, geometry.sides[LAYER])) ?? 0n,
    mark: read('mark', (text) => readCell(text, geometry)),
    camera,
    heldFrame,
    window: read('size', (text) => readWindow(link.get('at') ?? '', text, geometry)),
    occurrence: read('occurrence', natural),
    panel: read('panel', oneOf(PANELS)) ?? usualPanel,
  };
  return { changes, ignored };
}

/**
 * @param {string} text
 * @param {bigint} [below]
 */
function natural(text, below) {
  return /^\d+$/.test(text) && (below === undefined || BigInt(text) < below) ? BigInt(text) : null;
}

/**
 * @param {string} text
 * @param {Geometry} geometry
 */
function readCell(text, geometry) {
  const parts = text.split(',');
  const cell = widen(parts, '0').flatMap((part, axis) => natural(part, geometry.sides[axis]) ?? []);
  return parts.length === geometry.axes && cell.length === 3 ? cell : null;
}

/**
 * @param {string} text
 * @param {Geometry} geometry
 */
function readCentre(text, geometry) {
  const parts = text.split(',');
  if (parts.length !== Math.min(2, geometry.axes) || !parts.every((part) => /^\d+(\.\d+)?$/.test(part))) {
    return null;
  }
  const [y, x] = ['0', ...parts].slice(-2).map(fromDecimal);
  return { x, y };
}

/** @param {string} text */
function readCamera(text) {
  const [yaw, pitch] = text.split(',').map(Number);
  return /^-?\d{1,3}(\.\d+)?,-?\d{1,2}(\.\d+)?$/.test(text) ? turned({ yaw, pitch }, 0, 0) : null;
}

/** @param {string} text */
function readFrame(text) {
  const sides = text.split(',').map(Number);
  const isGood = sides.length === 2 && sides.every((side) => side >= 1 && side <= MOST_FRAME_PIXELS);
  return isGood ? { width: sides[0], height: sides[1] } : null;
}

/**
 * @param {string} corner
 * @param {string} lengths
 * @param {Geometry} geometry
 */
function readWindow(corner, lengths, geometry) {
  const at = readCell(corner, geometry);
  const parts = lengths.split(',');
  if (!at || parts.length !== geometry.axes) {
    return null;
  }
  const size = widen(parts, '1').flatMap((part, axis) => natural(part, geometry.sides[axis] - at[axis] + 1n) || []);
  return size.length === 3 ? { at, size } : null;
}

/** @param {bigint} value */
function toDecimal(value) {
  const rounded = (value * DECIMAL_UNIT + (1n << (FRACTION - 1n))) >> FRACTION;
  const digits = String(rounded).padStart(DECIMALS + 1, '0');
  const fraction = digits.slice(-DECIMALS).replace(/0+$/, '');
  return digits.slice(0, -DECIMALS) + (fraction && `.${fraction}`);
}

/** @param {string} text */
function fromDecimal(text) {
  const [whole, fraction = ''] = text.split('.');
  return (BigInt(whole + fraction) << FRACTION) / 10n ** BigInt(fraction.length);
}
