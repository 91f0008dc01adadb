package org.fracgrid.query.call;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.LimitGrid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Line;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Symmetry;
import org.fracgrid.model.UserText;
import org.fracgrid.model.Window;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Fields;
import org.jspecify.annotations.Nullable;

/** A question's fields, read as the library's values. An error names the field at fault. */
public final class Call {
    public static final long MAX_BUDGET = 1_000_000;

    private enum Images {
        ROTATION,
        SYMMETRY
    }

    private final Fields fields;
    private final Host host;
    private final Rules rules;
    private final List<String> warnings = new ArrayList<>();
    private final Set<String> consulted;
    private final Map<String, String> firstFiles = new HashMap<>();
    private @Nullable Fractal fractal;

    public Call(Fields fields, Host host, Rules rules) {
        this(fields, host, rules, new HashSet<>());
    }

    private Call(Fields fields, Host host, Rules rules, Set<String> consulted) {
        this.consulted = consulted;
        this.fields = fields;
        this.host = host;
        this.rules = rules;
    }

    public Host host() {
        return host;
    }

    /** Returns a field's name for a message, such as {@code --depth}. */
    public String spell(String name) {
        return host.spell(name);
    }

    public void warn(String warning) {
        if (!warnings.contains(warning)) {
            warnings.add(warning);
            host.warn(warning);
        }
    }

    /** Refuses a field that would not act. The reason completes "FIELD has no effect ...". */
    public void refuseIfGiven(String name, String reason) {
        if (isMeant(name)) {
            throw new FieldException.Idle(name, spell(name) + " has no effect " + reason);
        }
    }

    /** Refuses any field whose text the question has not asked for. A budget only allows, so it may go unused. */
    public void refuseUnread() {
        for (String name : fields.names()) {
            if (!consulted.contains(name) && !name.equals("budget")) {
                refuseIfGiven(name, "on this question; leave it out");
            }
        }
    }

    public void refuseSolidWithoutPicture() {
        refuseIfGiven("solid", "on a pattern of symbols, only on a picture; [ab] matches either of two symbols");
    }

    /** For the questions about solid cells. */
    public void refuseValues() {
        refuseIfGiven("values", "on which cells are solid; " + spell("solid") + " chooses those");
    }

    /** For the questions about values, in which solid symbols give a mask. */
    public void refuseIdleSolid() {
        if (fractal().hasChosenSolid() && !fractal().hasMask()) {
            refuseIfGiven("solid", "here, since " + spell("values") + " names every symbol");
        }
    }

    public List<String> warnings() {
        return warnings;
    }

    /** A flag has no text, so to ask whether it is there is to read it. */
    public boolean has(String name) {
        if (fields.all(name).contains("")) {
            consulted.add(name);
        }
        return fields.has(name);
    }

    /** Says whether a field was given for this very question, and is not one that its caller sends with each. */
    public boolean isMeant(String name) {
        return fields.isMeant(name);
    }

    public String text(String name) {
        if (!has(name)) {
            throw new FieldException(
                    name, "expected " + (name.equals("depth") ? "a depth, as in " + spell(name) + " 3" : spell(name)));
        }
        consulted.add(name);
        return fields.all(name).get(0);
    }

    public String text(String name, String otherwise) {
        return has(name) ? text(name) : otherwise;
    }

    /** Reads a field, and puts its name before any complaint. */
    public <T> T read(String name, Function<String, T> reader) {
        return read(name, text(name), reader);
    }

    private <T> T read(String name, String text, Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (InvalidInputException | LimitException e) {
            throw new FieldException(name, spell(name) + ": ", e);
        }
    }

    /** Blames a field for a failure whose message already says what it is about. */
    public <T> T blaming(String name, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (InvalidInputException | LimitException e) {
            throw new FieldException(name, "", e);
        }
    }

    public BigInteger number(String name) {
        return read(name, Numbers::parse);
    }

    public BigInteger atLeast(String name, long least, long otherwise) {
        BigInteger value = has(name) ? number(name) : BigInteger.valueOf(otherwise);
        if (value.compareTo(BigInteger.valueOf(least)) < 0) {
            throw new FieldException(
                    name, spell(name) + " must be at least " + least + ", not " + Numbers.abbreviate(value));
        }
        return value;
    }

    /** As {@link #atLeast}, but a value past the cap counts as the cap. */
    public long capped(String name, long least, long otherwise, long cap) {
        return atLeast(name, least, otherwise).min(BigInteger.valueOf(cap)).longValue();
    }

    /** Reads one of an enum's constants, in any case. */
    public <T extends Enum<T>> T choice(String name, T otherwise) {
        if (!has(name)) {
            return otherwise;
        }
        StringJoiner known = new StringJoiner(", ");
        for (T constant : otherwise.getDeclaringClass().getEnumConstants()) {
            if (word(constant).equalsIgnoreCase(text(name))) {
                return constant;
            }
            known.add(word(constant));
        }
        throw new FieldException(
                name, spell(name) + " must be one of " + known + ", not " + UserText.quote(text(name)));
    }

    /** Returns a constant as users read and write it, such as {@code bounding-box}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Refuses the others if the first is given. */
    public void exclude(String name, String... others) {
        for (String other : others) {
            if (has(name) && has(other)) {
                throw new FieldException(other, spell(name) + " and " + spell(other) + " cannot be used together");
            }
        }
    }

    /** Reads the file that a field names. */
    public InputFile file(String name) {
        String path = text(name);
        return blaming(name, () -> InputFile.read(this, path));
    }

    /** Notes that a field acts on a file, and returns the first file that it acted on. */
    public String firstFileOf(String field, String path) {
        String first = firstFiles.putIfAbsent(field, path);
        return first == null ? path : first;
    }

    public Budget budget() {
        if (!has("budget")) {
            return host.budget();
        }
        BigInteger multiple = atLeast("budget", 1, 1);
        if (multiple.compareTo(BigInteger.valueOf(MAX_BUDGET)) > 0) {
            throw new FieldException(
                    "budget", spell("budget") + " must be at most 10^6, not " + Numbers.abbreviate(multiple));
        }
        return host.budget().withMultiple(multiple.longValue());
    }

    /** Reads the rule with its options, its solid symbols and the budget. */
    public Fractal fractal() {
        if (fractal == null) {
            Fractal plain = rules.resolve(this);
            fractal = (has("solid") ? blaming("solid", () -> plain.withSolid(text("solid"))) : plain)
                    .withBudget(budget());
        }
        return fractal;
    }

    /** Reads the pattern with its further parts and its images. */
    public Stencil pattern() {
        Stencil pattern = firstPart();
        consulted.add("and");
        for (String part : fields.all("and")) {
            Stencil before = pattern;
            pattern = read("and", part, text -> joined(before, text));
        }
        if (!has("up-to")) {
            return pattern;
        }
        return pattern.upTo(choice("up-to", Images.ROTATION) == Images.ROTATION ? Symmetry.ROTATION : Symmetry.FULL);
    }

    private Stencil joined(Stencil first, String part) {
        int equals = part.indexOf('=');
        if (equals < 0) {
            throw new InvalidInputException("expected POS=PATTERN, as in 27,54=X, not " + UserText.quote(part));
        }
        return first.and(
                toPosition(part.substring(0, equals), fractal().axes(), "an offset"),
                Stencil.parse(part.substring(equals + 1)));
    }

    private Stencil firstPart() {
        exclude("pattern", "file");
        if (has("file")) {
            return blaming("file", () -> file("file").pattern(this, fractal()));
        }
        if (!has("pattern")) {
            throw new FieldException("pattern", "expected a PATTERN, or " + spell("file") + " FILE");
        }
        String pattern = text("pattern");
        if (pattern.indexOf('.') > 0
                && Character.isLowerCase(pattern.charAt(pattern.length() - 1))
                && host.hasFile(pattern)) {
            throw new FieldException(
                    "pattern",
                    "the pattern " + UserText.quote(pattern) + " is also a file's name; use " + spell("file")
                            + " to read the file, or write [.] for a dot to mean these cells");
        }
        refuseSolidWithoutPicture();
        // Only a list or matrix can hold numbers.
        if (has("values") && !pattern.matches("(?s).*[,;{\\s].*")) {
            refuseIfGiven("values", "on a pattern of symbols; write the symbols, whatever their numbers");
        }
        return blaming("pattern", () -> Stencil.parse(has("space") ? pattern.replace(" ", text("space")) : pattern));
    }

    public long depth() {
        refuseRange("depth");
        return blaming("depth", () -> toDepth(number("depth")));
    }

    private void refuseRange(String name) {
        if (hasRange(name)) {
            throw new FieldException(
                    name, spell(name) + ": a range works only for count, and for measure with a QUANTITY");
        }
    }

    public boolean hasRange(String name) {
        return has(name) && Range.isWrittenIn(text(name));
    }

    public static int toInt(String text) {
        BigInteger number = Numbers.parse(text);
        if (number.bitLength() >= Integer.SIZE) {
            throw new InvalidInputException(Numbers.abbreviate(number) + " is outside the range of 0 to 2^31-1");
        }
        return number.intValue();
    }

    public static long toDepth(BigInteger depth) {
        if (depth.signum() < 0) {
            throw new InvalidInputException("a depth cannot be negative, but this one is " + Numbers.abbreviate(depth));
        }
        long capped = depth.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
        Limit.DEPTH.check(capped, "depth " + Numbers.abbreviate(depth));
        return capped;
    }

    public @Nullable BigInteger modulus() {
        return has("mod") ? atLeast("mod", 1, 1) : null;
    }

    public boolean hasWindow() {
        return has("at") || has("size") || has("to");
    }

    /** Says whether the fields give the window's end, so that it can be one of the limit grid. */
    public boolean hasBoundedWindow() {
        return has("size") || has("to");
    }

    public Grid grid() {
        return fractal().atDepth(depth());
    }

    /** Reads the depth and the window. */
    public View view() {
        if (has("depth")) {
            Grid grid = grid();
            return new View(grid, window(grid));
        }
        Window window = boundedWindow();
        return new View(limit().gridFor(window), window);
    }

    /** Reads the window, which by default reaches the grid's far corner. */
    public Window window(Grid grid) {
        return hasBoundedWindow() ? boundedWindow() : grid.boundsFrom(start());
    }

    public Window boundedWindow() {
        exclude("size", "to");
        refuseRange("size");
        Position at = start();
        if (has("size")) {
            return read("size", size -> new Window(at, Size.parse(size)));
        }
        if (!has("to")) {
            throw new FieldException(
                    "depth",
                    "expected a depth, as in " + spell("depth") + " 3, or a window of the limit grid, as in "
                            + spell("size") + " 20");
        }
        return Window.between(at, position("to", fractal().axes()));
    }

    /** Returns the grid of the depth asked for, or else one that is chosen from the limit grid. */
    public Grid gridOr(Function<LimitGrid, Grid> settled) {
        return has("depth") ? grid() : settled.apply(limit());
    }

    /** Returns what a question with no depth is about. */
    public LimitGrid limit() {
        if (fractal().isRandom()) {
            throw new FieldException(
                    "depth", "a random rule has no limit grid; give a depth, as in " + spell("depth") + " 3");
        }
        return fractal().limit();
    }

    public Position start() {
        int axes = fractal().axes();
        return has("at") ? position("at", axes) : new Position(Collections.nCopies(axes, ZERO));
    }

    public boolean hasLine() {
        return has("along") || has("length");
    }

    public Line line() {
        exclude("along", "size", "to");
        if (!has("along") || !has("length")) {
            throw new FieldException(
                    has("along") ? "length" : "along",
                    "a line needs both " + spell("along") + " and " + spell("length"));
        }
        Position at = start();
        refuseRange("length");
        BigInteger length = atLeast("length", 1, 1);
        return read("along", step -> new Line(at, toPosition(step, fractal().axes(), "a step"), length));
    }

    /** Returns this call with another text for one field. */
    public Call with(String name, String text) {
        Call changed = new Call(fields.with(name, text), host, rules, consulted);
        changed.fractal = fractal();
        return changed;
    }

    public Position position(String name, int axes) {
        refuseRange(name);
        return read(name, text -> toPosition(text, axes, "a position"));
    }

    private static Position toPosition(String text, int axes, String what) {
        if (Range.isWrittenIn(text)) {
            throw new InvalidInputException(what + " cannot be a range");
        }
        Position position = Position.parse(text);
        if (position.coordinates().size() != axes) {
            throw new InvalidInputException(what + " in this grid is written "
                    + List.of("COL", "ROW,COL", "LAYER,ROW,COL").get(axes - 1) + ", not " + UserText.quote(text));
        }
        return position;
    }
}
