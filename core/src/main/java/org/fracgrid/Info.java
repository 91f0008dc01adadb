package org.fracgrid;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.sequence.Notation;
import org.fracgrid.internal.exact.sequence.Polynomial;
import org.fracgrid.internal.exact.sequence.Scale;
import org.fracgrid.internal.exact.sequence.SquareMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.question.measure.PeriodMatrix;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.LimitValue;
import org.jspecify.annotations.Nullable;

/**
 * The facts that a paper states first about a rule. For {@code a->ab,b->a} the matrix is [[1, 1], [1, 0]], its polynomial is
 * x^2 - x - 1, and the frequency of {@code a} is (-1+sqrt(5))/2. All but the frequencies and the limit grid are facts about
 * the blocks, whatever the seed and coding. For a random rule they are facts about expected counts.
 */
public final class Info {
    // A matrix of 256 symbols needs a hundred primes, and 50 million steps for each.
    private static final Work MATRIX = new Work("finding the matrix's polynomial", 4e10, 256);
    private static final String COLUMNS = "%-16s%s";

    private final Fractal fractal;
    private final SquareMatrix matrix;
    private final Scale scale;
    private final Polynomial polynomial;
    private final BigDecimal growthRate;
    private final boolean primitive;
    private final Optional<Boolean> hasLimitGrid;
    private final Map<String, Optional<LimitValue>> frequencies = new LinkedHashMap<>();

    private Info(Fractal fractal) {
        this.fractal = fractal;
        Meter meter = MATRIX.start(fractal.budget());
        Definition rule = fractal.layout().definition();
        SquareMatrix.expectPolynomial(rule.symbols().size(), meter);
        PeriodMatrix period = new PeriodMatrix(rule, meter);
        matrix = period.whole();
        scale = period.scale();
        polynomial = matrix.characteristicPolynomial(meter);
        growthRate = Formula.rounded(matrix.largestEigenvalue(polynomial, meter), scale);
        primitive = matrix.isPrimitive();
        hasLimitGrid = fractal.isRandom() ? Optional.empty() : settles(fractal);
        List<String> codes = fractal.symbols();
        List<Optional<LimitValue>> limits =
                isFinite() ? Collections.nCopies(codes.size(), Optional.empty()) : period.frequencies();
        for (int code = 0; code < codes.size(); code++) {
            frequencies.put(codes.get(code), limits.get(code));
        }
    }

    /**
     * {@return the facts about a rule} For s symbols they cost about s^4 small steps.
     *
     * @param fractal the rule, with no sample chosen
     */
    public static Info of(Fractal fractal) {
        if (fractal.sample().isPresent()) {
            throw new InvalidInputException(RandomTerms.ofNoSample("the matrix"));
        }
        return new Info(fractal);
    }

    private static Optional<Boolean> settles(Fractal fractal) {
        try {
            return Optional.of(fractal.limit().exists());
        } catch (LimitException e) {
            return Optional.empty();
        }
    }

    private boolean isFinite() {
        return fractal.layout().definition().order().isFinite();
    }

    /** {@return the uncoded symbols, in the order of the matrix's rows and columns} */
    public List<String> symbols() {
        Alphabet symbols = fractal.layout().symbols();
        return IntStream.range(0, symbols.size()).mapToObj(symbols::text).toList();
    }

    /**
     * {@return the rows of the matrix whose entry i, j counts symbol i in the block of symbol j} With steps it is that of one
     * period, or of the whole order if that is finite. A symbol that would need a block which some step lacks has a column of
     * zeros.
     */
    public List<List<Fraction>> matrix() {
        return IntStream.range(0, matrix.columns().length)
                .mapToObj(row -> Arrays.stream(matrix.columns())
                        .map(column -> scale.term(column[row], 1))
                        .toList())
                .toList();
    }

    /** {@return the matrix's characteristic polynomial, in rising powers and ending in 1} */
    public List<Fraction> characteristicPolynomial() {
        return scale.polynomial(polynomial);
    }

    /** {@return the matrix's largest eigenvalue: an integer, or rounded to 12 decimals} */
    public BigDecimal growthRate() {
        return growthRate;
    }

    /** {@return the same as {@link Fractal#isUniform()}} */
    public boolean isUniform() {
        return fractal.isUniform();
    }

    /** {@return whether at some depth every symbol has grown to hold every symbol} Columns of zeros are left out. */
    public boolean isPrimitive() {
        return primitive;
    }

    /** {@return what {@link LimitGrid#exists()} says, or nothing where it cannot tell, as for a random rule} */
    public Optional<Boolean> hasLimitGrid() {
        return hasLimitGrid;
    }

    /** {@return for each coded symbol in order, the limit of its share of all cells; empty only if there is no limit} */
    public Map<String, Optional<LimitValue>> frequencies() {
        return Collections.unmodifiableMap(frequencies);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Info that && fractal.equals(that.fractal);
    }

    @Override
    public int hashCode() {
        return fractal.hashCode();
    }

    /** {@return all of this as a table, for people to read} */
    @Override
    public String toString() {
        List<String> symbols = symbols();
        List<List<Fraction>> rows = matrix();
        int width = rows.stream()
                .flatMap(List::stream)
                .mapToInt(entry -> entry.toString().length())
                .max()
                .orElseThrow();
        StringJoiner lines = new StringJoiner("\n");
        lines.add(COLUMNS.formatted("symbols", aligned(symbols, width)));
        for (int row = 0; row < rows.size(); row++) {
            lines.add(COLUMNS.formatted(row == 0 ? "matrix" : "", aligned(rows.get(row), width)));
        }
        lines.add(COLUMNS.formatted("polynomial", Notation.falling(characteristicPolynomial())));
        lines.add(COLUMNS.formatted("growth rate", growthRate.toPlainString()));
        lines.add(COLUMNS.formatted("uniform", yesOrNo(isUniform())));
        lines.add(COLUMNS.formatted("primitive", yesOrNo(primitive)));
        lines.add(
                COLUMNS.formatted("limit grid", hasLimitGrid.map(Info::yesOrNo).orElse("not known")));
        String none = isFinite() ? "none: the order is finite" : "none: the share oscillates";
        frequencies.forEach((code, limit) -> lines.add(COLUMNS.formatted(
                "frequency of " + code, limit.map(Formula::spelledOut).orElse(none))));
        return lines + (fractal.isRandom() ? "\n" + Formula.EXPECTED : "");
    }

    private static String aligned(List<?> entries, int width) {
        return entries.stream()
                .map(Object::toString)
                .map(entry -> " ".repeat(width - entry.codePointCount(0, entry.length())) + entry)
                .collect(Collectors.joining(" "));
    }

    private static String yesOrNo(boolean fact) {
        return fact ? "yes" : "no";
    }
}
