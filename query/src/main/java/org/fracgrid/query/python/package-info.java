/** The engine's side of the Python package, with the questions that only it asks. Start at {@link Conversation}. */
@NullMarked
package org.fracgrid.query.python;

import org.jspecify.annotations.NullMarked;
