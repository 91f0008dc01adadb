// The colours of the picture. The background is the lightest or darkest in every channel, so raising the contrast keeps it.

/** @typedef {import('./api.js').RuleInfo} RuleInfo */

const LIGHT = {
  outside: '#e9e8e3',
  background: '#fffefb',
  highlight: '#f0187c',
  ramps: [
    ['#f3e6a2', '#2a9d8f', '#14284b'],
    ['#fbd9cb', '#e8743b', '#6e1626'],
  ],
  inks: ['#1d3a5f', '#e8743b', '#2a9d8f', '#ecc158', '#8064b0', '#62b0e0', '#b8475a', '#88a846'],
};
const DARK = {
  outside: '#090b0f',
  background: '#151a22',
  highlight: '#ff5ca8',
  ramps: [
    ['#27366b', '#2f9c8a', '#f5ec9e'],
    ['#5a2030', '#e8743b', '#ffe2d4'],
  ],
  inks: ['#8fd0f0', '#f08a54', '#2f9c8a', '#f2d072', '#9a7fd0', '#3f6fb5', '#d0607a', '#9dbd5c'],
};
const GOLDEN_ANGLE = 137.508;

/** Of the mark, and of the current occurrence in 3D. */
export const MARK_COLOUR = '#f5b301';

/** @param {boolean} dark */
export function themeOf(dark) {
  return dark ? DARK : LIGHT;
}

/**
 * @param {RuleInfo} info
 * @param {boolean} dark
 */
export function codeColours(info, dark) {
  const { background, inks } = themeOf(dark);
  let used = 0;
  return info.codes.map((code) => (code === info.background ? background : (inks[used++] ?? furtherInk(used))));
}

/**
 * @param {RuleInfo} info
 * @param {boolean} dark
 */
export function symbolColours(info, dark) {
  const colours = codeColours(info, dark);
  return info.coding.map((code) => colours[Number(code)]);
}

/**
 * Returns a colour for text on a given one.
 * @param {string} colour
 */
export function textOn(colour) {
  const [red, green, blue] = channelsOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? '#10151c' : '#ffffff';
}

/**
 * Draws a pixel for each cell.
 * @param {CanvasRenderingContext2D} context Its canvas has the cells' shape.
 * @param {ArrayLike<number>} cells
 * @param {string[]} colours For each value of a cell, as #rrggbb or #rrggbbaa.
 */
export function paintCells(context, cells, colours) {
  const table = new Uint32Array(Uint8Array.from(colours.flatMap(channelsOf)).buffer);
  const image = context.createImageData(context.canvas.width, context.canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) {
    pixels[i] = table[cells[i]];
  }
  context.putImageData(image, 0, 0);
}

/**
 * Returns colours that pass evenly through some others.
 * @param {string[]} stops
 * @param {number} count
 */
export function gradient(stops, count) {
  return Array.from({ length: count }, (_, i) => {
    const place = (i / (count - 1)) * (stops.length - 1);
    const stop = Math.min(Math.floor(place), stops.length - 2);
    const [from, to] = [stops[stop], stops[stop + 1]].map(channelsOf);
    const channels = from.map((start, channel) => Math.round(start + (place - stop) * (to[channel] - start)));
    return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  });
}

/** @param {string} colour */
export function channelsOf(colour) {
  return [1, 3, 5, 7].map((start) => parseInt(`${colour}ff`.slice(start, start + 2), 16));
}

/** @param {number} index */
function furtherInk(index) {
  const level = 120 + 24 * (index % 3);
  const wave = (/** @type {number} */ phase) => Math.cos(((index * GOLDEN_ANGLE + phase) * Math.PI) / 180);
  return `#${[0, 120, 240].map((phase) => Math.round(level + 70 * wave(phase)).toString(16)).join('')}`;
}
