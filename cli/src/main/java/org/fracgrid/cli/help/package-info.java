/** The help, the man page and the shell's completion. */
@NullMarked
package org.fracgrid.cli.help;

import org.jspecify.annotations.NullMarked;
