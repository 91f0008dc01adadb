/** A rule as tables of symbol numbers, and the ways to expand it that several operations share. */
package org.fracgrid.internal.grid.rule;
