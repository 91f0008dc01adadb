/** Holds work that can blow up to its budget. */
package org.fracgrid.internal.exact.work;
