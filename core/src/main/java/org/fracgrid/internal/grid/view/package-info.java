/** What a picture needs of a grid that has more cells than it has pixels. {@link Samples} explains the method. */
@NullMarked
package org.fracgrid.internal.grid.view;

import org.jspecify.annotations.NullMarked;
