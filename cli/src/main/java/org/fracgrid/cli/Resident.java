package org.fracgrid.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.fracgrid.query.python.Conversation;

/** The process behind the Python package. {@link Conversation} describes what travels through its pipes. */
public final class Resident {
    private Resident() {}

    /** Ends when either pipe closes. */
    public static void main(String[] args) {
        new Conversation(System.in, new FileOutputStream(FileDescriptor.out)).hold(() -> System.exit(0));
    }
}
