import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  log2,
  ratio,
  scaleDown,
  scaleUp,
  shorten,
  withoutAxisNames,
} from '../../main/resources/org/fracgrid/explorer/page/base/numbers.js';

test('logarithms and ratios of numbers past a double', () => {
  assert.ok(Math.abs(log2(3n ** 10000n) - 10000 * Math.log2(3)) < 1e-9);
  assert.equal(log2(1n), 0);
  assert.equal(ratio(3n * 7n ** 999n, 4n * 7n ** 999n), 0.75);
  assert.equal(scaleDown(scaleUp(-12.5, 5000), 5000), -12.5);
});

test('only long numbers are shortened', () => {
  assert.equal(shorten(10n ** 23n), '100000000000000000000000');
  assert.equal(shorten(10n ** 30n + 7n, 3), '100…007 (31 digits)');
  assert.equal(shorten('1.892789260714372311298581343'), '1.892789260714372311298581343');
});

test('a position is read as the footer writes it', () => {
  const names = ['row', 'column'];
  for (const text of ['row 5, column 7', 'row 5\ncolumn 7', 'row 5column 7', 'Col=7; Row: 5', '5,7']) {
    assert.equal(withoutAxisNames(text, names), '5,7');
  }
  for (const text of ['row 5', 'layer 1, row 5, column 7', 'row 5, row 7']) {
    assert.equal(withoutAxisNames(text, names), '');
  }
});

test('a long fraction is shortened above and below the line', () => {
  assert.deepEqual(
    ['-7/3', `1/${10n ** 30n}`].map((text) => shorten(text, 3)),
    ['-7/3', '1 / 100…000 (31 digits)'],
  );
});
