/** The explorer's routes: every command, and the questions that only the page asks. Start at {@link Routes}. */
@NullMarked
package org.fracgrid.query.page;

import org.jspecify.annotations.NullMarked;
