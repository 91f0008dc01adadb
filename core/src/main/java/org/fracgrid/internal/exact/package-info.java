/** The ground floor: containers, polynomials, recurrences, automata and metering. It knows nothing of grids. */
package org.fracgrid.internal.exact;
