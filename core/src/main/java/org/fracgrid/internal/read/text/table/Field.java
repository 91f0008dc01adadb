package org.fracgrid.internal.read.text.table;

import org.fracgrid.model.InvalidInputException;

/**
 * A field of a table, with its place.
 *
 * @param table how messages name the table
 * @param column counts fields from 1
 */
record Field(String text, String table, int line, int column) {
    InvalidInputException error(String cause) {
        return new InvalidInputException(table + ", line " + line + ", column " + column + ": " + cause, line, column);
    }
}
