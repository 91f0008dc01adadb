/** The third floor: a rule's definition from text, a series, a condition or data. */
package org.fracgrid.internal.read;
