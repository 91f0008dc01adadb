/** Reads tables of box counts that other programs saved. */
package org.fracgrid.internal.read.text.table;
