package org.fracgrid.formats.internal.hierarchy;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Numeric;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;

/** A {@link WordAutomaton} in Walnut's notation. */
public final class WalnutWriter implements FormatWriter {
    // Walnut's adder has a letter for each three digits, and counts its letters in an int.
    private static final int LARGEST_BASE = 1290;

    private final Job job;
    private final long[] values;
    private final WordAutomaton automaton;
    private final int[] bases;

    public WalnutWriter(Job job) {
        this.job = job;
        values = outputs(job);
        automaton =
                new WordAutomaton(RuleAccess.of(job.fractal()), job.fractal().budget());
        bases = IntStream.range(0, Job.AXES)
                .map(automaton.bases()::along)
                .filter(base -> base > 1)
                .toArray();
        int power = automaton.power();
        if (job.grid().depth() % power != 0) {
            throw new InvalidInputException("the automaton is that of the rule's power " + power
                    + ", so it gives the depths 0, " + power + ", " + 2 * power + ", ..., but not "
                    + job.grid().depth()
                    + "; it needs no depth");
        }
        if (power > 1) {
            job.warn((job.fractal().steps().size() > 1 ? "the rule has steps" : "the rule does not keep its corner")
                    + ", so this automaton is that of its power " + power + ", in "
                    + header() + "; a formula in Walnut must name that base, and is about the depths 0, " + power + ", "
                    + 2 * power + ", ...");
        }
        if (bases.length < job.fractal().axes()) {
            job.warn(
                    "the automaton has no input for an axis of factor 1, so a formula in Walnut must leave that index out");
        }
        if (Arrays.stream(bases).anyMatch(base -> base > LARGEST_BASE)) {
            job.warn("Walnut overflows on a base past " + LARGEST_BASE + ", and this automaton is in " + header());
        }
    }

    private static long[] outputs(Job job) {
        if (job.fractal().isRandom()) {
            throw new InvalidInputException(
                    "a Walnut automaton gives each position one output from its digits, which neither a random rule nor its sample does");
        }
        if (job.isCascade()) {
            throw new InvalidInputException(
                            "a Walnut automaton has finitely many outputs, unlike a Kronecker power; with the solid symbol X it marks the cells that are not 0")
                    .withHint(Hint.SOLID);
        }
        List<Fraction> values = job.fractal().cellValues();
        for (Fraction value : values) {
            if (!value.isWhole()) {
                throw new InvalidInputException("a Walnut automaton's outputs are whole numbers, unlike "
                                + UserText.quote(value.toString()))
                        .withHint(Hint.VALUES);
            }
        }
        return values.stream().mapToLong(Numeric::toLong).toArray();
    }

    private String header() {
        return Arrays.stream(bases).mapToObj(base -> "msd_" + base).collect(Collectors.joining(" "));
    }

    private long transitions() {
        return (long) automaton.size() * automaton.bases().cells();
    }

    @Override
    public long leastBytes() {
        return transitions() * (2 * bases.length + "-> 0\n".length());
    }

    @Override
    public void write(Sink out) throws IOException {
        out.text(header() + "\n");
        job.begin("writing", transitions());
        for (int state = 0; state < automaton.size(); state++) {
            out.text("\n" + state + " " + values[automaton.code(state)] + "\n");
            int[] successors = automaton.successors(state);
            for (int digits = 0; digits < successors.length; digits++) {
                int stride = successors.length;
                for (int base : bases) {
                    stride /= base;
                    out.decimal(digits / stride % base, ' ');
                }
                out.text("-> ");
                out.decimal(successors[digits], '\n');
                job.advance(1);
            }
        }
    }
}
