/** Questions about cells and patterns. */
@NullMarked
package org.fracgrid.query.cells;

import org.jspecify.annotations.NullMarked;
