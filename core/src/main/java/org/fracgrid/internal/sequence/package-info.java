/**
 * Integer sequences that a matrix generates: far terms, the minimal recurrence, the closed form and the growth rate.
 *
 * <p>Modular arithmetic only ever proposes a recurrence. Each is then proven in exact arithmetic.
 */
package org.fracgrid.internal.sequence;
