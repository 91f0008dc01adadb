/** A run's arguments and standard streams. */
@NullMarked
package org.fracgrid.cli.console;

import org.jspecify.annotations.NullMarked;
