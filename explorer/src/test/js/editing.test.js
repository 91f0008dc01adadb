import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBlock, resizeBlock, writeBlock } from '../../main/resources/org/fracgrid/explorer/page/base/blocks.js';
import { EditHistory, Typing } from '../../main/resources/org/fracgrid/explorer/page/editor/edit-history.js';
import { looksLikeRule } from '../../main/resources/org/fracgrid/explorer/page/editor/files.js';
import {
  freeSymbol,
  paintingOf,
  withBlocks,
  withoutSymbol,
  withSymbol,
} from '../../main/resources/org/fracgrid/explorer/page/editor/painting.js';
import {
  readPainting,
  withoutGuessHeading,
  writePainting,
  writeRuleFile,
} from '../../main/resources/org/fracgrid/explorer/page/editor/rule-text.js';
import { plainSource, underived } from '../../main/resources/org/fracgrid/explorer/page/base/source.js';

const STEPPED = paintingOf({
  symbols: ['a', 'b'],
  steps: [
    { symbols: ['a', 'b'], blocks: ['ab', 'a'] },
    { symbols: ['a', 'b'], blocks: ['bb', 'ba'] },
  ],
  order: '1,(2)',
  seed: 'ab',
  codingBlocks: ['a', 'cd'],
  lines: [],
});
const textOf = (painting, rule = '') => writePainting(painting, plainSource(rule)).rule;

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

test('a painting takes the seed and the coding out of their fields, and leaves the condition', () => {
  const { rule, seed, coding, where } = writePainting(STEPPED, {
    ...plainSource(''),
    seed: 'b',
    coding: 'a->b',
    where: 'x<N',
  });
  assert.deepEqual([rule.split('\n').slice(0, 2), seed, coding, where], [['seed: ab', 'coding: b->cd'], '', '', 'x<N']);
});

test('a painting keeps the numbers and the solid symbols of what still shows', () => {
  const numbered = { ...STEPPED, lines: ['values: c->-1, d->1/3', 'correlate: solid', 'solid: ac'] };
  assert.match(textOf(numbered), /\nvalues: c->-1, d->1\/3\ncorrelate: solid\nsolid: ac\n/);
  assert.match(textOf(withoutSymbol(numbered, 'b')), /\(2\)\nsolid: a\na -> /);
});

test("a painting keeps the text's condition and chance, which the painted rule lacks", () => {
  const rule = 'Where: x < N\nkeep: 1/2\ncarpet';
  assert.match(textOf(STEPPED, rule), /\nwhere: x < N\nkeep: 1\/2\na -> ab\n/);
  assert.deepEqual(underived({ ...plainSource(rule), sample: '2' }), plainSource('carpet'));
});

test('an unfinished painting is read back from its text, and other text is not', () => {
  const misfit = withBlocks({ ...STEPPED, lines: ['values: c->2'] }, ({ block }, i) =>
    i ? block : readBlock('ab/ba'),
  );
  const text = textOf(misfit, '// Mine');
  assert.deepEqual(readPainting(plainSource(text)), misfit);
  for (const other of ['carpet', text.replace('ab/ba', 'ab/b'), `${text}\nc->`, `kep: 1/2\n${text}`]) {
    assert.equal(readPainting(plainSource(other)), null);
  }
  assert.equal(readPainting({ ...plainSource(text), seed: 'b' }), null);
});

test('a saved file has every option, in place of the lines that they replace', () => {
  const source = {
    rule: '// Mine\nseed: a\na->ab,b->',
    seed: 'b',
    coding: 'a->X',
    values: 'X->2',
    where: 'x<N',
    keep: '0.5',
    sample: '3',
  };
  assert.equal(
    writeRuleFile(source),
    '// Mine\n// seed: a\nseed: b\ncoding: a->X\nvalues: X->2\nwhere: x<N\nkeep: 0.5\nsample: 3\na->ab,b->\n',
  );
  const coded = (coding) => writeRuleFile({ ...plainSource('coding: a -> 1\na->aa'), coding });
  assert.equal(coded('a->X'), '// coding: a -> 1\ncoding: a->X\na->aa\n');
  assert.equal(coded('1->X'), 'coding: 1->X\ncoding: a -> 1\na->aa\n');
});

test("only a guess's heading is dropped", () => {
  const rules = ['// A guess from 9 terms\n// It fits\nseed: 0', '// Mine\nseed: 0'];
  assert.deepEqual(
    rules.map((rule) => withoutGuessHeading(plainSource(rule)).rule),
    ['seed: 0', rules[1]],
  );
});

test('a step of typing ends at a pause, a replaced selection, a deletion, a paste or another field', () => {
  const typing = new Typing();
  const begins = (edit) => {
    const { group } = typing;
    typing.note(...edit);
    return typing.group !== group;
  };
  const edits = [
    [['rule', 'insertText', false, 0], true],
    [['rule', 'insertLineBreak', false, 100], false],
    [['rule', 'insertText', true, 200], true],
    [['rule', 'insertText', false, 1600], false],
    [['rule', 'deleteContentBackward', false, 1700], true],
    [['rule', 'deleteContentBackward', false, 1800], false],
    [['rule', 'insertFromPaste', false, 1900], true],
    [['rule', 'insertText', false, 2000], true],
    [['rule', 'insertText', false, 4000], true],
    [['seed', 'insertText', false, 4100], true],
  ];
  edits.forEach(([edit, expected]) => assert.equal(begins(edit), expected, String(edit)));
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

test('a rule in any form is told from data', () => {
  const isRule = (text) => looksLikeRule(text, ['carpet', 'pascal:P']);
  const rules = [
    '# -> #.',
    'p → pq',
    'XXX/X.X/XXX',
    'pascal:5',
    'Carpet\n',
    '1/(1-x-y) mod 3',
    'kron:1,2',
    'keep: 0.7\nXX/XX',
  ];
  const data = ['# Fixed point of 0->01, 1->0\n0 0\n1 1', '0, 1, 1, 0', '01101001', 'XXX\nX.X\nXXX', 'word: abaab'];
  assert.deepEqual([rules.filter(isRule), data.filter(isRule)], [rules, []]);
});
