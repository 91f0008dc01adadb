/** The explorer's server. A request passes the {@code Gate}, and is then a file of the {@code Page} or a route of the {@code Api}, which carries its bytes to the query module and back. */
@NullMarked
package org.fracgrid.explorer;

import org.jspecify.annotations.NullMarked;
