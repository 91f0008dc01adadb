/** Questions about rules themselves. */
@NullMarked
package org.fracgrid.query.rule;

import org.jspecify.annotations.NullMarked;
