/** What a question works with: its fields as the library's values, its caller's files, and its failures. */
@NullMarked
package org.fracgrid.query.call;

import org.jspecify.annotations.NullMarked;
