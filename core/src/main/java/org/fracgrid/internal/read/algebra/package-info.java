/**
 * Makes the rule whose grid holds the coefficients of a power series, modulo a power of a prime.
 *
 * <p>Pascal's triangle is the series 1/(1 - y(1 + x)). Modulo 8, every coefficient is fixed by the binary digits of its
 * row and column through a machine of 46 states, and such a machine is a rule: a state is a symbol, and its block holds
 * the states that each next digit leads to. The machine comes from linear algebra on polynomials of 25 coefficients.
 * Following all that a state could remember gives 1,978 states, of which most have the same future. So we first find what
 * is worth remembering, and then meet only the 46. Modulo 16 there are 278.
 *
 * <p>The construction is Rowland and Yassawi's. Below, the modulus is p^a, and x stands for all the variables.
 *
 * <ol>
 *   <li>{@code ExpressionParser} reduces the text to P/Q, with exact integers. B^n becomes 1/(1 - tB), for a further
 *       variable t.
 *   <li>{@code Sections} writes P/Q as S/R, where R = Q^(p^(a-1)), because then R(x)^p = R(x^p). The <em>section</em> of
 *       a series at a digit r keeps the coefficients whose index ends in r, and drops that digit. As S/R is
 *       S R^(p-1) / R(x^p), its section is S'/R, where S' is the section of S R^(p-1). The map from S to S' is linear, and
 *       keeps each degree within the larger of those of S and R. So numerators are vectors of one length.
 *   <li>{@code Span} collects the combinations of all the numerators that sections lead to from S, and gives them
 *       generators g(1), ..., g(k). Each section of a generator is a known combination of generators.
 *   <li>{@code SeriesRule} names a cell at index i by the k coefficients at i of g(1)/R, ..., g(k)/R. The coefficient
 *       of a series at pi + r is that of its section at i, so a cell's name gives its children's names, and its own residue.
 * </ol>
 *
 * <p>No rule has fewer symbols. Each descendant of a cell shows the coefficient, at that cell, of some repeated section
 * of S/R, and those sections have the same span as the generators. So two cells have one name exactly if all their
 * descendants show the same.
 */
package org.fracgrid.internal.read.algebra;
