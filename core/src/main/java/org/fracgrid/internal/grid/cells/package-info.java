/** Small boxes of cells, their shapes, and the ways to turn them. */
package org.fracgrid.internal.grid.cells;
