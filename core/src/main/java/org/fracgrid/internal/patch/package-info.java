/**
 * Counts and lists the distinct patches of a size, without storing one.
 *
 * <p>Cut the grid into tiles of some level, so large that a patch meets only a few. A patch is then fixed by its
 * <em>context</em>, the small corner block of symbols that those tiles grew from, and by its phase inside the first tile.
 * There are few contexts, so the pairs of context and phase are not many more than the distinct patches themselves.
 *
 * <p>Equal patches are found by doubling (Karp, Miller and Rosenberg): a patch is named by the pair of the names of its two
 * halves, which overlap if its length is odd. Two names are equal exactly if the patches are.
 */
package org.fracgrid.internal.patch;
