/**
 * The Fourier transform of a window, at a box of wave numbers.
 *
 * <p>A tile's transform is the sum of its children's, each turned by its offset. So one wave costs the depth times the cells of the
 * blocks. Three things keep the error near the depth times 10^-16:
 *
 * <ul>
 *   <li>An offset times k is reduced modulo the period in whole numbers, and only then becomes a {@code Turn}. In doubles the phase would be
 *       lost by depth 40.
 *   <li>Each part's transform is kept divided by the sum of its absolute values, its mass. A parent is then a mean of its children, weighted by
 *       their {@code Shares}, so nothing overflows and no error is enlarged.
 *   <li>Masses have exponents of their own, and never pass through a logarithm.
 * </ul>
 *
 * <p>A phase is a product of one for each axis, so a table of waves needs sines only along its edges ({@code Phases}). {@code Transform} takes
 * the table in pieces that fit a cache, and runs its loops along the axis with the most waves.
 */
package org.fracgrid.internal.question.fourier;
