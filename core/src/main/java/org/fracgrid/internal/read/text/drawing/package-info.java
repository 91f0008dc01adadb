/** Reads a box of cells, which may be a block, a seed or a pattern. */
package org.fracgrid.internal.read.text.drawing;
