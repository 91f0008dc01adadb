package org.fracgrid.cli;

import static java.math.BigInteger.ZERO;

import java.io.InputStream;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.UserText;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/** One command line's arguments, read as the library's values. An error names the argument at fault. */
final class Call {
    static final long MAX_BUDGET = 1_000_000;

    private final Program program;
    private final Map<String, String> values;
    private final Console console;
    private final boolean inBatch;

    Call(Program program, Map<String, String> values, Console console, boolean inBatch) {
        this.program = program;
        this.values = values;
        this.console = console;
        this.inBatch = inBatch;
    }

    Program program() {
        return program;
    }

    Console console() {
        return console;
    }

    /** The name is an option's longest, or an argument's label. */
    boolean has(String name) {
        return values.containsKey(name);
    }

    boolean wantsJson() {
        return inBatch || has("--json");
    }

    String text(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new InvalidInputException("expected " + (name.equals("--depth") ? "a depth, as in -d 3" : name));
        }
        return value;
    }

    /** Reads an option, and puts its name before any complaint. */
    <T> T read(String name, Function<String, T> reader) {
        String text = text(name);
        try {
            return reader.apply(text);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(name + ": " + e.getMessage());
        }
    }

    BigInteger number(String name) {
        return read(name, Numbers::parse);
    }

    BigInteger atLeast(String name, long least, long otherwise) {
        BigInteger value = has(name) ? number(name) : BigInteger.valueOf(otherwise);
        if (value.compareTo(BigInteger.valueOf(least)) < 0) {
            throw new InvalidInputException(name + " must be at least " + least + ", not " + Numbers.abbreviate(value));
        }
        return value;
    }

    /** As {@link #atLeast}, but a value past the cap counts as the cap. */
    long capped(String name, long least, long otherwise, long cap) {
        return atLeast(name, least, otherwise).min(BigInteger.valueOf(cap)).longValue();
    }

    /** Reads one of an enum's constants, in any case. */
    <T extends Enum<T>> T choice(String name, T otherwise) {
        if (!has(name)) {
            return otherwise;
        }
        StringJoiner known = new StringJoiner(", ");
        for (T constant : otherwise.getDeclaringClass().getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(text(name))) {
                return constant;
            }
            known.add(constant.name().toLowerCase(Locale.ROOT));
        }
        throw new InvalidInputException(name + " must be one of " + known + ", not " + UserText.quote(text(name)));
    }

    /** Refuses the others if the first is given. */
    void exclude(String name, String... others) {
        for (String other : others) {
            if (has(name) && has(other)) {
                throw new InvalidInputException(name + " and " + other + " cannot be used together");
            }
        }
    }

    void refuseInBatch(String what) {
        if (inBatch) {
            throw new InvalidInputException(what + " cannot be used in a batch");
        }
    }

    /** Returns standard input, which in a batch holds the batch itself. */
    InputStream standardInput() {
        refuseInBatch("standard input");
        return console.in();
    }

    /** Reads a text file that an option names, or standard input for {@code -}. */
    String fileText(String name) {
        return text(name).equals("-")
                ? UserText.read(standardInput(), fileName(name))
                : UserText.read(InputFiles.path(text(name)));
    }

    String fileName(String name) {
        return text(name).equals("-") ? "standard input" : UserText.quote(text(name));
    }

    Fractal resolve(String rule) {
        return program.rules().resolve(rule, values.get("--seed"), values.get("--coding"));
    }

    Fractal fractal() {
        Fractal fractal = resolve(text("RULE"));
        long multiple = capped("--budget", 1, 1, MAX_BUDGET);
        return (has("--solid") ? fractal.withSolid(text("--solid")) : fractal)
                .withBudget(Budget.STANDARD.withMultiple(multiple).withProgress(console.progress()));
    }

    Stencil pattern() {
        exclude("PATTERN", "--file");
        if (!has("--file") && !has("PATTERN")) {
            throw new InvalidInputException("expected a PATTERN, or -f FILE");
        }
        return has("--file") ? InputFiles.pattern(this, "--file") : Stencil.parse(text("PATTERN"));
    }

    long depth() {
        if (Range.isWrittenIn(text("--depth"))) {
            throw new InvalidInputException("--depth: a range works only for count, and for measure with a QUANTITY");
        }
        return toDepth(number("--depth"));
    }

    static long toDepth(BigInteger depth) {
        if (depth.signum() < 0) {
            throw new InvalidInputException("a depth cannot be negative, but this one is " + Numbers.abbreviate(depth));
        }
        long capped = depth.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
        Limit.DEPTH.check(capped, "depth " + Numbers.abbreviate(depth));
        return capped;
    }

    @Nullable
    BigInteger modulus() {
        return has("--mod") ? atLeast("--mod", 1, 1) : null;
    }

    boolean hasWindow() {
        return has("--at") || has("--size") || has("--to");
    }

    Window window(Grid grid) {
        exclude("--size", "--to");
        Position origin = new Position(Collections.nCopies(grid.fractal().axes(), ZERO));
        Position at = has("--at") ? position("--at", grid) : origin;
        if (has("--size")) {
            return read("--size", size -> new Window(at, Size.parse(size)));
        }
        return has("--to") ? Window.between(at, position("--to", grid)) : grid.boundsFrom(at);
    }

    private Position position(String name, Grid grid) {
        Position position = read(name, Position::parse);
        int axes = grid.fractal().axes();
        if (position.coordinates().size() != axes) {
            throw new InvalidInputException(name + ": a position in this grid is written "
                    + List.of("COL", "ROW,COL", "LAYER,ROW,COL").get(axes - 1) + ", not " + UserText.quote(text(name)));
        }
        return position;
    }
}
