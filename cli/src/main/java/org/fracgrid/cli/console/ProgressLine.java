package org.fracgrid.cli.console;

import java.io.PrintStream;
import java.util.function.LongSupplier;
import org.fracgrid.model.Budget;
import org.jspecify.annotations.Nullable;

/** One line on a terminal that shows how far long work has come. Quick work never shows it. */
public final class ProgressLine implements Budget.Progress {
    private static final long FIRST_NANOS = 700_000_000;
    private static final long BETWEEN_NANOS = 100_000_000;

    private final @Nullable PrintStream terminal;
    private final LongSupplier nanoClock;
    private long due;
    private int width;

    public ProgressLine(@Nullable PrintStream terminal, LongSupplier nanoClock) {
        this.terminal = terminal;
        this.nanoClock = nanoClock;
        due = nanoClock.getAsLong() + FIRST_NANOS;
    }

    @Override
    public void report(String task, long done, long total) {
        if (terminal == null || nanoClock.getAsLong() - due < 0) {
            return;
        }
        due = nanoClock.getAsLong() + BETWEEN_NANOS;
        String text = task + ": " + (int) Math.min(100, 100.0 * (double) done / (double) Math.max(1, total)) + "%";
        terminal.print("\r" + text + " ".repeat(Math.max(0, width - text.length())));
        width = Math.max(width, text.length());
    }

    public void clear() {
        if (terminal != null && width > 0) {
            terminal.print("\r" + " ".repeat(width) + "\r");
        }
        width = 0;
    }

    /** Output that flows shows progress by itself. */
    public void postpone() {
        clear();
        due = nanoClock.getAsLong() + FIRST_NANOS;
    }
}
