/**
 * Walks a pattern's digit graph within the bounds of a window: to count the paths, to pick the K-th, and to go on from
 * it in reading order.
 */
package org.fracgrid.internal.walk;
