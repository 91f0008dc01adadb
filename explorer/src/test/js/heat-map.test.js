import assert from 'node:assert/strict';
import { test } from 'node:test';
import { meanOf, sharesOf, writeMean } from '../../main/resources/org/fracgrid/explorer/page/answers/heat-map.js';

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
