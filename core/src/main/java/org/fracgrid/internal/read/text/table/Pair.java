package org.fracgrid.internal.read.text.table;

/** A size and the count that a table gives for it, still as text. */
record Pair(Field size, Field count) {}
