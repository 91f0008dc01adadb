import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBlock, resizeBlock, writeBlock } from '../../main/resources/org/fracgrid/explorer/page/base/blocks.js';
import { EditHistory } from '../../main/resources/org/fracgrid/explorer/page/editor/edit-history.js';
import { hasArrows } from '../../main/resources/org/fracgrid/explorer/page/editor/files.js';
import {
  freeSymbol,
  paintingOf,
  withBlocks,
  withoutSymbol,
  withSymbol,
  writePainting,
} from '../../main/resources/org/fracgrid/explorer/page/editor/painting.js';

const STEPPED = paintingOf({
  symbols: ['a', 'b'],
  steps: [
    { symbols: ['a', 'b'], blocks: ['ab', 'a'] },
    { symbols: ['a', 'b'], blocks: ['bb', 'ba'] },
  ],
  order: '1,(2)',
  seed: 'ab',
  codingBlocks: ['a', 'cd'],
});
const textOf = (painting, rule = '') => writePainting(painting, { rule, seed: '', coding: '' }).rule;

test('a block is written as it was read', () => {
  for (const text of ['X', 'X.😀', 'X/.', 'X//.', 'ab/cd//ef/gh']) {
    assert.equal(writeBlock(readBlock(text)), text);
  }
});

test('cropped cells come back, and cells painted meanwhile stay', () => {
  const cropped = resizeBlock(readBlock('ab/cd'), [1, 1, 1], '.');
  assert.equal(writeBlock(resizeBlock({ ...cropped, cells: ['z'] }, [1, 2, 3], '.')), 'zb./cd.');
});

test('a painting is written with its steps, order, coding and comments', () => {
  const written =
    '// Heading\nseed: ab\ncoding: b->cd\norder: 1,(2)\na -> ab\nb -> a\nthen:\na -> bb\n// Second b\nb -> ba';
  assert.equal(textOf(STEPPED, '// Heading\na -> a\nthen:\na -> a\n  // Second b\nb -> b'), written);
  assert.equal(textOf(STEPPED, written), written);
  assert.match(textOf(withoutSymbol(STEPPED, 'b'), written), /^\/\/ Heading\n\/\/ Second b\nseed: aa\n/);
});

test('the seed and the coding stay in their own fields', () => {
  const { rule, seed, coding } = writePainting(STEPPED, { rule: '', seed: 'b', coding: 'a->b' });
  assert.deepEqual([rule.split('\n')[0], seed, coding], ['order: 1,(2)', 'ab', 'b->cd']);
});

test('a new symbol is no code, and has a block in every step', () => {
  assert.equal(freeSymbol(STEPPED), 'e');
  assert.match(textOf(withSymbol(STEPPED, 'e')), /e -> e\nthen:.*e -> ee$/s);
});

test('the seed is thin where no block grows', () => {
  const columns = withBlocks(STEPPED, () => readBlock('a/b'));
  assert.match(textOf(columns), /^seed: a\n/);
});

test('a group is one step, and a new step drops what was undone', () => {
  const history = new EditHistory('first');
  const stroke = {};
  assert.deepEqual(
    [history.record('a', stroke), history.record('ab', stroke), history.record('c')],
    [true, false, true],
  );
  history.move(-1);
  assert.equal(history.current, 'ab');
  history.record('d', stroke);
  assert.equal(history.canMove(1), false);
  [-1, -1, -1].forEach((direction) => history.move(direction));
  assert.deepEqual([history.current, history.canMove(-1)], ['first', false]);
});

test('arrows make a text a rule, except in the comments of a b-file', () => {
  assert.deepEqual(['# -> #.', 'p → pq', '# Fixed point of 0->01, 1->0\n0 0\n1 1'].map(hasArrows), [true, true, false]);
});
