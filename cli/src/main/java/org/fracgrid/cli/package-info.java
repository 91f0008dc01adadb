/** The command line. Each {@link org.fracgrid.cli.command.Command} parses its arguments, calls the library and prints. */
@NullMarked
package org.fracgrid.cli;

import org.jspecify.annotations.NullMarked;
