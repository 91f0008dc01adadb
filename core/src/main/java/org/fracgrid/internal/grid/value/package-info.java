/**
 * The numbers in cells. They lie beside the rule, and never in its blocks.
 *
 * <p>An ordinary rule has a value for each symbol. In a Kronecker power, each child is also multiplied by the matrix's entry at its place in
 * the block, so a cell is the product of the entries along its digits. {@link Weights} states both in whole numbers over one denominator.
 */
package org.fracgrid.internal.grid.value;
