import assert from 'node:assert/strict';
import { test } from 'node:test';
import { directionsOf, turned } from '../../main/resources/org/fracgrid/explorer/page/state/camera.js';
import { coverOf } from '../../main/resources/org/fracgrid/explorer/page/picture/highlights.js';
import { buildMesh } from '../../main/resources/org/fracgrid/explorer/page/solid/mesh.js';
import { coverOfBox, highlighted } from '../../main/resources/org/fracgrid/explorer/page/solid/solid.js';

const range = (length) => [...Array(length).keys()];

test('a mesh has just the faces between a cube and a gap, on random blocks', () => {
  let state = 1;
  const random = (bound) => (state = (state * 48271) % 2147483647) % bound;
  for (let round = 0; round < 50; round++) {
    const counts = range(3).map(() => 1 + random(5));
    const places = range(counts[0]).flatMap((z) =>
      range(counts[1]).flatMap((y) => range(counts[2]).map((x) => [z, y, x])),
    );
    const values = Uint8Array.from(places, () => random(3));
    const valueAt = new Map(places.map((place, i) => [String(place), values[i]]));
    const expected = places.flatMap((place, i) =>
      range(6).flatMap((side) => {
        const moved = (step) =>
          place.map((index, axis) => index + (axis === side >> 1 ? (side % 2 ? step : -step) : 0));
        return values[i] && !valueAt.get(String(moved(1))) ? `${side} ${moved(0.5)} ${values[i]}` : [];
      }),
    );
    const edges = counts.map((count) => range(count + 1).map((edge) => edge - 0.5));
    const build = (most) => buildMesh({ counts, values }, edges, ['#010000', '#020000'], most);
    const { positions, colours, sides } = build(expected.length);
    const middle = (face) =>
      range(3).map((axis) => range(4).reduce((sum, i) => sum + positions[12 * face + 3 * i + axis] / 4, 0));
    const faces = sides.flatMap(({ axis, sign, first, count }) =>
      range(count).map((i) => `${2 * axis + (sign > 0)} ${middle(first + i)} ${colours[16 * (first + i)]}`),
    );
    assert.deepEqual(faces.sort(), expected.sort());
    assert.equal(expected.length > 0 ? build(expected.length - 1) : null, null);
  }
});

test('from the front, columns run right, rows down and layers away', () => {
  const rounded = (camera) => directionsOf(camera).map((direction) => direction.map((part) => Math.round(part) + 0));
  assert.deepEqual(rounded({ yaw: 0, pitch: 0 }), [
    [0, 0, -1],
    [0, -1, 0],
    [1, 0, 0],
  ]);
  assert.deepEqual(rounded({ yaw: 90, pitch: 90 }), [
    [-1, 0, 0],
    [0, 0, -1],
    [0, 1, 0],
  ]);
  assert.deepEqual(turned({ yaw: 170, pitch: 80 }, 20, 20), { yaw: -170, pitch: 90 });
});

test('an occurrence tints its solid cells, or becomes cubes if it has none', () => {
  const covered = coverOf(Uint8Array.of(0, 1, 0, 0, 0, 0, 0, 0), [2, 2, 2], [2, 1, 1]);
  assert.deepEqual([...covered], [0, 1, 0, 0, 0, 1, 0, 0]);
  assert.deepEqual([...highlighted(Uint8Array.of(1, 1, 0, 0, 0, 0, 0, 0), covered, 9)], [1, 9, 0, 0, 0, 0, 0, 0]);
  assert.deepEqual([...highlighted(Uint8Array.of(1, 0, 0, 0, 0, 0, 0, 0), covered, 9)], [1, 9, 0, 0, 0, 9, 0, 0]);
});

test('the current occurrence is cut to the cubes in view', () => {
  const raster = { at: [5n, 5n, 5n], counts: [2, 2, 2] };
  assert.deepEqual([...coverOfBox(raster, { at: [6n, 4n, 6n], size: [9n, 2n, 1n] })], [0, 0, 0, 0, 0, 1, 0, 0]);
  assert.ok(!coverOfBox(raster, { at: [5n, 5n, 10n ** 400n], size: [1n, 1n, 1n] }).includes(1));
});
