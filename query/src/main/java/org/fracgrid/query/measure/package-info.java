/** Questions that measure a grid. */
@NullMarked
package org.fracgrid.query.measure;

import org.jspecify.annotations.NullMarked;
