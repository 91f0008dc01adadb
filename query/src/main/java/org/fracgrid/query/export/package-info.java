/** The question that writes files. */
@NullMarked
package org.fracgrid.query.export;

import org.jspecify.annotations.NullMarked;
