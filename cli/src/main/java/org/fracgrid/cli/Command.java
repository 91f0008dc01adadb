package org.fracgrid.cli;

import java.io.IOException;

/** One subcommand. Bad input and limits are thrown as the library's exceptions, which {@link Program} reports. */
interface Command {
    int ANSWERED = 0;
    int NOTHING_FOUND = 1;
    int FAILED = 2;

    Syntax syntax();

    /** Returns the exit status. */
    int run(Call call) throws IOException;
}
