/** The fields that a question declares, and the texts that a caller gives for them. */
@NullMarked
package org.fracgrid.query.form;

import org.jspecify.annotations.NullMarked;
