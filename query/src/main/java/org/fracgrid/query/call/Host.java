package org.fracgrid.query.call;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;

/** What a question may use of its caller. By default that is nothing: no file is read or written. */
public interface Host {
    /** The name of standard input or output, where a file's is expected. */
    String STANDARD_STREAM = "-";

    /** Says whether a text that may be a rule, or a file's name, is the latter. */
    default boolean hasFile(String name) {
        return false;
    }

    /** Says whether a name is a folder's, so that a message can. */
    default boolean hasFolder(String name) {
        return false;
    }

    /** Opens a file, which need not be on a disk. */
    default InputStream open(String name) throws IOException {
        throw new InvalidInputException("files cannot be read here");
    }

    /** Returns where an export of this name goes. */
    default Path target(String name) {
        throw new InvalidInputException("files cannot be written here");
    }

    /** Returns the budget before the field {@code budget} multiplies it. It carries progress and cancellation. */
    default Budget budget() {
        return Budget.STANDARD;
    }

    /** Returns a field's name as this caller's users write it. */
    default String spell(String field) {
        return "--" + field;
    }

    /** Says whether the text goes to a terminal, which huge or binary output would flood. */
    default boolean isTerminal() {
        return false;
    }

    /** Takes a warning as it arises. The result lists it too. */
    default void warn(String warning) {}

    /** Takes a remark for people that must stay out of the text, such as a line under a CSV table. */
    default void remark(String remark) {}
}
