package org.fracgrid.cli.console;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.query.call.DiskHost;

/** What questions get from the command line: the disk, standard input, and standard error for warnings. */
public final class ConsoleHost extends DiskHost {
    private final Console console;
    private final boolean inBatch;

    public ConsoleHost(Console console, boolean inBatch) {
        this.console = console;
        this.inBatch = inBatch;
    }

    @Override
    public InputStream open(String name) throws IOException {
        if (!name.equals(STANDARD_STREAM)) {
            return super.open(name);
        }
        if (inBatch) {
            throw new InvalidInputException("standard input cannot be used in a batch");
        }
        return console.in();
    }

    @Override
    public Budget budget() {
        return inBatch ? Budget.STANDARD : Budget.STANDARD.withProgress(console.progress());
    }

    @Override
    public String spell(String field) {
        return switch (field) {
            case "rule", "pattern", "quantity" -> field.toUpperCase(Locale.ROOT);
            case "depth" -> "-d";
            case "file" -> "-f";
            case "output" -> "-o";
            default -> super.spell(field);
        };
    }

    @Override
    public boolean isTerminal() {
        return !inBatch && console.outIsTerminal();
    }

    @Override
    public void warn(String warning) {
        remark("fracgrid: warning: " + warning);
    }

    @Override
    public void remark(String remark) {
        if (!inBatch) {
            console.note(remark);
        }
    }
}
