/** Geometric measures of the solid cells. All but components in general are sums of small pattern counts. */
package org.fracgrid.internal.measure;
