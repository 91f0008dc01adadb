// The link format, which docs/explorer.md specifies. Links are kept and shared, so a name never changes its meaning.

import { LAYER, widen } from '../base/geometry.js';
import { turned } from './camera.js';
import { DEFAULTS, loadGeometry, usualDepth } from './store.js';
import { FRACTION_BITS, Viewport } from './viewport.js';

/**
 * @typedef {import('./store.js').State} State
 * @typedef {import('../base/geometry.js').Geometry} Geometry
 */

export const LINK_VERSION = '1';

const DECIMALS = 4;
const DECIMAL_UNIT = 10n ** BigInt(DECIMALS);
const FRACTION = BigInt(FRACTION_BITS);
const PANELS = ['catalogue', 'rule', 'count', 'measure', 'facts', 'infer', 'view', 'none'];

/** @param {State} state */
export function writeLink(state) {
  const { view } = state;
  const { geometry } = view;
  const fields = {
    v: LINK_VERSION,
    ...state.draft,
    depth: geometry.depth,
    panel: state.panel,
    fact: state.fact === DEFAULTS.fact ? '' : state.fact,
    pattern: state.pattern,
    solid: state.solid,
    touch: state.touch === DEFAULTS.touch ? '' : state.touch,
    sizes: state.sizes,
    colours: state.colours === DEFAULTS.colours ? '' : state.colours,
    occurrence: state.occurrence ?? '',
    layer: state.layer || '',
    zoom: view.isWhole ? '' : Number(view.zoom.toFixed(6)),
    centre: view.isWhole ? '' : [view.centre.y, view.centre.x].slice(-geometry.axes).map(toDecimal),
    mark: state.mark ? geometry.narrow(state.mark) : '',
    camera: state.camera ? [state.camera.yaw, state.camera.pitch].map((degrees) => Number(degrees.toFixed(1))) : '',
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

/** @param {URLSearchParams} link */
export function readSource(link) {
  return { rule: link.get('rule') ?? '', seed: link.get('seed') ?? '', coding: link.get('coding') ?? '' };
}

/**
 * Reads all but the rule. A field that makes no sense keeps its default, and is named in `ignored`.
 * @param {URLSearchParams} link
 * @param {{source: import('../base/api.js').RuleSource, info: import('../base/api.js').RuleInfo}} rule
 * @param {import('./viewport.js').Frame} frame
 * @param {string} usualPanel
 * @param {AbortSignal} [signal]
 */
export async function readLink(link, { source, info }, frame, usualPanel, signal) {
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

  const depth = read('depth', (text) => natural(text, BigInt(info.maxDepth) + 1n));
  const geometry = await loadGeometry(source, info, Number(depth ?? usualDepth(info)), signal);
  const whole = new Viewport(geometry, frame);
  const zoom = read('zoom', (text) => (Number.isFinite(Number(text)) ? Number(text) : null));
  const centre = read('centre', (text) => readCentre(text, geometry));
  const place = { centre: centre ?? whole.centre, zoom: zoom ?? whole.zoom };
  const changes = {
    view: zoom === null && centre === null ? whole : new Viewport(geometry, frame, place),
    layer: read('layer', (text) => natural(text, geometry.sides[LAYER])) ?? 0n,
    mark: read('mark', (text) => readCell(text, geometry)),
    camera: read('camera', (text) => (geometry.axes === 3 ? readCamera(text) : null)),
    occurrence: read('occurrence', natural),
    pattern: link.get('pattern') ?? DEFAULTS.pattern,
    solid: link.get('solid') ?? DEFAULTS.solid,
    sizes: link.get('sizes') ?? DEFAULTS.sizes,
    touch: read('touch', oneOf(['face', 'corner'])) ?? DEFAULTS.touch,
    colours: read('colours', oneOf(['contrast', 'mean'])) ?? DEFAULTS.colours,
    panel: read('panel', oneOf(PANELS)) ?? usualPanel,
    fact: read('fact', oneOf(['info', 'patches', 'correlation', 'none'])) ?? DEFAULTS.fact,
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
