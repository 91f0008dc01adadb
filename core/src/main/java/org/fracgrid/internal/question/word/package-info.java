/**
 * The number of distinct patches of a rule with one axis.
 *
 * <p>{@link WordCensus} gives it at every size up to a bound, for any such rule, at a cost about proportional to the bound. The
 * rest of this package is for primitive rules, at a cost about proportional to the size's digits.
 *
 * <p>The Fibonacci word has n + 1 patches of size n: a line. It could bend only at a <em>bispecial</em> word, one that goes on in
 * two ways on both sides. The second difference at n is the sum, over the words of length n, of their extensions on both sides,
 * less those on each side, plus 1 (Cassaigne). A long bispecial word is the image of a shorter one, give or take its
 * ends (Klouda), so there are about log n of them up to n.
 *
 * <ol>
 *   <li>{@link Recognition} checks all windows of growing radius until each fixes the origin of its middle cell: the parent's
 *       letter, and the place in its block. If instead the word proves periodic, the number of patches is constant.
 *   <li>So a long word has exactly one <em>parent</em>, the letters behind its cells that lie a radius or more inside it. Every
 *       occurrence of the word comes from one of the parent.
 *   <li>A word is <em>special</em> if on each side its <em>context</em>, the next few letters, varies or meets the grid's end.
 *       Bispecial words are special, and so are the parents of special words. Counting the grid's end lets a seed bring words that
 *       the blocks alone never make.
 *   <li>Contexts grow by at least the radius, so the parent's contexts fix its children's ({@link WordEnd}). That gives a finite
 *       graph of {@link Kinds}, in which the special words are the paths from the short ones. The paths that lead to no bend are
 *       dropped: for the Fibonacci word, all.
 *   <li>Along a path the number of each letter follows the rule's matrix ({@link SpecialWords}). {@link WordCounts} meets the
 *       words in order of length, and bends the line at each.
 * </ol>
 *
 * <p>Bends may cancel. The word of {@code a->aabc, b->bc, c->abc} has 2n + 1 patches, though it has endlessly many words that bend
 * up, since each is as long as one that bends down. {@link Families} proves that for all lengths, from a recurrence that they obey,
 * and {@link LinearLaw} gives a formula only then. Sequences with such a recurrence agree either finitely often or on whole residue
 * classes (Skolem, Mahler and Lech). So one bend that is left past the strays shows that there are endlessly many.
 */
package org.fracgrid.internal.question.word;
