/** The benchmark. A suite is a static method that takes the {@link org.fracgrid.bench.Bench} and adds rows to a table. */
@NullMarked
package org.fracgrid.bench;

import org.jspecify.annotations.NullMarked;
