import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slotsOf } from '../../main/resources/org/fracgrid/explorer/page/picture/chunks.js';
import { depthWithin, Geometry } from '../../main/resources/org/fracgrid/explorer/page/base/geometry.js';
import { readLink, writeLink } from '../../main/resources/org/fracgrid/explorer/page/state/link.js';
import { cubeEdges, finestGrain } from '../../main/resources/org/fracgrid/explorer/page/solid/solid.js';
import { solidWindow } from '../../main/resources/org/fracgrid/explorer/page/state/camera.js';
import { plainSource } from '../../main/resources/org/fracgrid/explorer/page/base/source.js';
import { boxOf, middleOf, Viewport } from '../../main/resources/org/fracgrid/explorer/page/state/viewport.js';

globalThis.devicePixelRatio = 1;

const FRAME = { width: 900, height: 800 };
const sizeAt = (factors, depth) => factors.map((factor) => String(BigInt(factor) ** BigInt(depth)));
const infoOf = (factors) => ({
  sizes: [...Array(16).keys()].map((depth) => sizeAt(factors, depth)),
  maxDepth: '10000',
  codes: ['.', 'X'],
  values: ['0', '1'],
});
const wholeView = (factors, depth) => new Viewport(new Geometry(infoOf(factors), depth, sizeAt(factors, depth)), FRAME);
const viewOn = (whole, cell, zoom) => whole.placing(middleOf(boxOf(cell)), whole.middle, zoom);

test('the usual depth is the greatest that fits, and at least 1', () => {
  const depths = [[3, 3], [2, 3], [1000], [2, 1, 1]].map((factors) => depthWithin(infoOf(factors), 729));
  assert.deepEqual(depths, [6, 6, 1, 1]);
});

test('a pixel names its exact cell at depth 10000', () => {
  const cell = [0n, 7n ** 5000n, 2n ** 15000n];
  const view = viewOn(wholeView([3, 3], 10000), cell, 5).panned(64, -32);
  assert.deepEqual(view.cellNear(view.middle, 0n), [0n, cell[1] - 1n, cell[2] + 2n]);
});

test('the whole grid has a whole number of pixels for each tile, and a sample in each', () => {
  const view = wholeView([3, 3], 1000);
  const run = view.runOf({ at: [0n, 0n, 0n], pitch: [1n, 3n ** 994n, 3n ** 994n], counts: [1, 729, 729] }, 2);
  assert.deepEqual([run.from, run.count, Math.round(run.step * 1e6)], [0, 729, 1e6]);
  assert.ok(1n << BigInt(view.grain()[2]) <= 3n ** 994n);
});

test('the slower axis is stretched to fill the frame', () => {
  const view = wholeView([2, 3], 1000);
  const { left, top, right, bottom } = view.edgesOf({ at: [0n, 0n, 0n], size: view.geometry.sides });
  assert.ok(Math.abs((right - left) / (bottom - top) - 1) < 0.15);
});

test('a few slots cover the view at every zoom, each cell once', () => {
  const whole = wholeView([3, 3], 300);
  for (let zoom = whole.zoom; zoom < 8; zoom += 7.3) {
    const view = viewOn(whole, [0n, 5n ** 200n, 2n ** 470n], zoom);
    const { at, size } = view.visibleBox(0n);
    const slots = slotsOf(view, 0n, view.grain());
    const overlap = ({ box }, axis) => {
      const [, start, end] = [at[axis], at[axis] + size[axis], box.at[axis], box.at[axis] + box.size[axis]].sort(
        (one, other) => (one < other ? -1 : 1),
      );
      return end - start;
    };
    assert.ok(slots.length <= 25);
    assert.equal(
      slots.reduce((sum, slot) => sum + overlap(slot, 1) * overlap(slot, 2), 0n),
      size[1] * size[2],
    );
  }
});

test('a link is written as it was read, and a bad field is named', async () => {
  const rule = { source: plainSource('menger'), info: infoOf([3, 3, 3]) };
  const link =
    'v=1&rule=menger&depth=9&panel=facts&fact=runs&largest=3&taken=limit&reach=2&per=9&axis=row&q=1..3&layer=4' +
    '&zoom=2.5&centre=7.25,19000&mark=4,1,2&camera=-12.5,80&frame=300,200.5&at=1,2,3&size=4,5,19680';
  const { changes, ignored } = await readLink(new URLSearchParams(link), rule, FRAME, 'none');
  assert.deepEqual([writeLink({ ...changes, ...rule, draft: rule.source }), ignored], [`#${link}`, []]);
  const bad = await readLink(
    new URLSearchParams('depth=1&layer=3&mark=1,1&camera=1&axis=x&at=0,0,1&size=1,1,3'),
    rule,
    FRAME,
    'none',
  );
  assert.deepEqual(bad.ignored, ['camera', 'axis', 'layer', 'mark', 'size']);
});

test('the 3D view is a cube of the cells in view, cut at the layer', () => {
  const whole = wholeView([3, 3, 3], 3);
  const window = solidWindow(whole, 9n);
  assert.deepEqual(window.shown, { at: [9n, 0n, 0n], size: [18n, 27n, 27n] });
  const [layers, rows] = cubeEdges({ at: [0n, 0n, 0n], pitch: [18n, 9n, 9n], counts: [2, 3, 3] }, window);
  const inHalfSides = (edges) => edges.map((edge) => Math.round(edge * Math.sqrt(3) * 3));
  assert.deepEqual(
    [inHalfSides(layers), inHalfSides(rows)],
    [
      [-1, 1, 3],
      [-3, -1, 1, 3],
    ],
  );

  const { size } = solidWindow(viewOn(wholeView([3, 3, 3], 1000), [0n, 999n, 999n], 5), 7n).shown;
  assert.deepEqual(size, [29n, 25n, 29n]);
  assert.deepEqual(finestGrain([8n, 512n, 512n]), [0, 0, 0]);
  assert.deepEqual(finestGrain([1n << 999n, 1n << 99n, 128n]), [992, 92, 0]);
});
