/** The commands, and the program that picks one. */
@NullMarked
package org.fracgrid.cli.command;

import org.jspecify.annotations.NullMarked;
