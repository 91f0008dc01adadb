/** The second floor: a rule as tables, its geometry and tiles, and the cells of a window. */
package org.fracgrid.internal.grid;
