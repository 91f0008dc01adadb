// The three fields that give the layers, rows and columns of some blocks.

import { inputById, setFieldError } from '../base/dom.js';
import { MOST_PAINTED_CELLS } from './cell-grid.js';

/**
 * @param {string} id Of the group. Its fields are `id-layers`, `id-rows` and `id-columns`.
 * @param {() => number[][]} shapes A field is empty where they differ.
 * @param {(reshape: (shape: number[]) => number[]) => void} onChange
 * @returns {() => void} Shows the shapes again.
 */
export function followShapeFields(id, shapes, onChange) {
  const fields = ['layers', 'rows', 'columns'].map((name) => inputById(`${id}-${name}`));
  /** What each field last held, so that a number which is being typed is not written over. */
  const shown = fields.map(() => '?');
  fields.forEach((field, axis) =>
    field.addEventListener('change', () => {
      const length = field.valueAsNumber;
      const reshape = (/** @type {number[]} */ shape) => shape.map((old, i) => (i === axis ? length : old));
      shown[axis] = field.value;
      if (!Number.isInteger(length) || length < 1) {
        setFieldError(id, 'each length must be a whole number from 1');
      } else if (shapes().some((shape) => reshape(shape).reduce((one, other) => one * other) > MOST_PAINTED_CELLS)) {
        setFieldError(id, `at most ${MOST_PAINTED_CELLS} cells can be painted; type a larger block`);
      } else {
        setFieldError(id);
        onChange(reshape);
      }
    }),
  );
  return () =>
    fields.forEach((field, axis) => {
      const lengths = new Set(shapes().map((shape) => shape[axis]));
      const text = lengths.size === 1 ? String([...lengths]) : '';
      field.placeholder = text ? '' : 'varies';
      if (text !== shown[axis]) {
        setFieldError(id);
        field.value = shown[axis] = text;
      }
    });
}
