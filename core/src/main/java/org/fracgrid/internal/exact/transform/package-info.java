/** Multiplies very long numbers by a number-theoretic transform. */
package org.fracgrid.internal.exact.transform;
