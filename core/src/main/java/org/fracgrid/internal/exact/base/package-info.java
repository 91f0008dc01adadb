/** Containers and arithmetic that know nothing of rules. */
package org.fracgrid.internal.exact.base;
