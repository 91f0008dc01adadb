// The three fields that give a block's layers, rows and columns.

import { MOST_PAINTED_CELLS } from './cell-grid.js';
import { inputById, setFieldError, setValue } from './dom.js';

/**
 * @param {string} id Of the group. Its fields are `id-layers`, `id-rows` and `id-columns`.
 * @param {(shape: number[]) => void} onChange
 * @returns {(shape: number[]) => void} Shows a shape.
 */
export function followShapeFields(id, onChange) {
  const fields = ['layers', 'rows', 'columns'].map((name) => inputById(`${id}-${name}`));
  for (const field of fields) {
    field.addEventListener('change', () => {
      const shape = fields.map(({ valueAsNumber }) => valueAsNumber);
      if (!shape.every((length) => Number.isInteger(length) && length >= 1)) {
        setFieldError(id, 'each length must be a whole number from 1');
      } else if (shape[0] * shape[1] * shape[2] > MOST_PAINTED_CELLS) {
        setFieldError(id, `at most ${MOST_PAINTED_CELLS} cells can be painted; type a larger block`);
      } else {
        setFieldError(id);
        onChange(shape);
      }
    });
  }
  return (shape) => {
    setFieldError(id);
    fields.forEach((field, axis) => setValue(field, String(shape[axis])));
  };
}
