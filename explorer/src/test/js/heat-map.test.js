import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ticksOf } from '../../main/resources/org/fracgrid/explorer/page/answers/chart.js';
import { Ramp, rangeOf } from '../../main/resources/org/fracgrid/explorer/page/picture/ramp.js';
import {
  meanOf,
  peaksOf,
  sharesOf,
  writeMean,
} from '../../main/resources/org/fracgrid/explorer/page/answers/heat-map.js';

const TINY = String(10n ** 600n);

test('means too small for a double are still told apart', () => {
  const lags = [
    ['-2', TINY],
    ['0', TINY],
    ['0', '0'],
    ['6', TINY],
  ].map(([sum, pairs]) => ({ sum, pairs }));
  const { shares, extremes } = sharesOf(lags.map(meanOf));
  assert.deepEqual(
    shares.map((share) => share && Number(share.toFixed(6))),
    [0, 0.25, null, 1],
  );
  assert.deepEqual(extremes.map(writeMean), ['-2e-600', '6e-600']);
});

test('a limit is read from its decimal, and equal means have one shade', () => {
  assert.equal(writeMean(meanOf({ decimal: '-0.333333333333' })), '-0.3333');
  assert.equal(writeMean(meanOf({ decimal: null })), 'none');
  assert.deepEqual(sharesOf([meanOf({ decimal: '0.000' }), meanOf({ decimal: '0.000' })]).shares, [0, 0]);
});

test('an axis has a few round ticks that hold its values', () => {
  assert.deepEqual(ticksOf({ values: [0.42, 1.9] }), [0, 0.5, 1, 1.5, 2]);
  assert.deepEqual(ticksOf({ values: [0, 903.1], isLog: true }), [0, 200, 400, 600, 800, 1000]);
  assert.deepEqual(ticksOf({ values: [2, 2], isLog: true }), [2, 3]);
});

test('a ramp is fitted to the values in view, by size and by sign', () => {
  const chunk = {
    raster: { counts: [1, 1, 5], values: Uint8Array.of(1, 0, 2, 1, 1) },
    logs: Float32Array.of(-900, 0, -899, -898, 7),
  };
  const range = rangeOf([
    {
      chunk,
      runs: [
        { from: 0, count: 1 },
        { from: 0, count: 4 },
      ],
    },
  ]);
  assert.deepEqual(range, { low: -900, high: -898, signs: [1, 2] });
  assert.deepEqual([...new Ramp(range, false).shadesOf(chunk.raster.values, chunk.logs)], [1, 0, 191, 127, 127]);
});

test('a strip that is narrower than its waves keeps every peak', () => {
  assert.deepEqual(peaksOf([0, 1, 0, 0, 0, 0.5, null, 0.1, 0], 3), [1, 5, 7]);
  assert.deepEqual(peaksOf([null, 1], 3), [0, 1]);
});
