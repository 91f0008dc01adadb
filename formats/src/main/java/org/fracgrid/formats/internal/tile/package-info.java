/**
 * A window seen as tiles. A <em>tile</em> of level k is what one uncoded symbol grows into in k steps. The window's sides cut
 * all the tiles of a level that they cross at the same place, so a level has few distinct pieces, however large the window.
 */
package org.fracgrid.formats.internal.tile;
