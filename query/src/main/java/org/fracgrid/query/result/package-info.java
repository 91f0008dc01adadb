/** An answer, and its two spellings: text for people and JSON for programs. */
@NullMarked
package org.fracgrid.query.result;

import org.jspecify.annotations.NullMarked;
