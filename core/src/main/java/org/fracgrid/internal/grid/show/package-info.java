/** Reads the cells of a window. The cost is in the window's cells and the digits of its position, not in the grid. */
package org.fracgrid.internal.grid.show;
