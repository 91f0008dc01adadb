package org.fracgrid.cli.command;

import java.io.IOException;
import org.fracgrid.cli.console.Console;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;

/** A subcommand that is no question, because it runs until it is stopped. */
interface Command {
    Form form();

    /** Returns the exit status. */
    int run(Fields fields, Program program, Console console) throws IOException;
}
