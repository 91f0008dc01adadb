package org.fracgrid;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Limits;
import org.fracgrid.internal.exact.sequence.Notation;
import org.fracgrid.internal.exact.sequence.Polynomial;
import org.fracgrid.internal.exact.sequence.Scale;
import org.fracgrid.internal.exact.sequence.SquareMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.measure.PeriodMatrix;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.LimitValue;
import org.jspecify.annotations.Nullable;

/**
 * The facts that a paper states first about a rule. For {@code a->ab,b->a} the matrix is [[1, 1], [1, 0]], its polynomial is
 * x^2 - x - 1, and the frequency of {@code a} is (-1+sqrt(5))/2. All but the frequencies and the limit grid are facts about
 * the blocks, whatever the seed and coding.
 */
public final class Info {
    // A matrix of 256 symbols needs a hundred primes, and 50 million steps for each.
    private static final Work MATRIX = new Work("finding the matrix's polynomial", 4e10, 256);
    private static final String COLUMNS = "%-16s%s";

    private final Fractal fractal;
    private final SquareMatrix matrix;
    private final Polynomial polynomial;
    private final BigDecimal growthRate;
    private final boolean primitive;
    private final Optional<Boolean> hasLimitGrid;
    private final Map<String, Optional<LimitValue>> frequencies = new LinkedHashMap<>();

    private Info(Fractal fractal) {
        this.fractal = fractal;
        Meter meter = MATRIX.start(fractal.budget());
        matrix = PeriodMatrix.of(fractal.rule().definition(), meter);
        polynomial = matrix.characteristicPolynomial(meter);
        growthRate = Formula.rounded(matrix.largestEigenvalue(polynomial, meter), Scale.WHOLE);
        primitive = matrix.isPrimitive();
        hasLimitGrid = settles(fractal);
        findFrequencies();
    }

    /**
     * {@return the facts about a rule} For s symbols they cost about s^4 small steps.
     *
     * @param fractal the rule
     */
    public static Info of(Fractal fractal) {
        return new Info(fractal);
    }

    private static Optional<Boolean> settles(Fractal fractal) {
        try {
            return Optional.of(fractal.limit().exists());
        } catch (LimitException e) {
            return Optional.empty();
        }
    }

    private void findFrequencies() {
        Rule rule = fractal.rule();
        List<String> codes = fractal.symbols();
        if (isFinite()) {
            codes.forEach(code -> frequencies.put(code, Optional.empty()));
            return;
        }
        BigInteger[] inSeed = Vectors.zeros(rule.blockCount());
        for (int symbol : rule.seed().cells()) {
            Vectors.addTimes(inSeed, symbol, BigInteger.ONE, 1);
        }
        BigInteger[][] shown = new BigInteger[codes.size()][];
        Arrays.setAll(shown, code -> Vectors.zeros(rule.blockCount()));
        for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
            for (int code :
                    rule.definition().coding().blocks()[rule.written(symbol)].cells()) {
                Vectors.addTimes(shown[code], symbol, BigInteger.ONE, 1);
            }
        }
        Limits limits = Limits.ofStates(inSeed, rule.symbolMatrix(), Formula.allCells(fractal), fractal.budget());
        for (int code = 0; code < shown.length; code++) {
            frequencies.put(codes.get(code), Optional.ofNullable(limits.of(shown[code], 0)));
        }
    }

    private boolean isFinite() {
        return fractal.rule().definition().order().isFinite();
    }

    /** {@return the uncoded symbols, in the order of the matrix's rows and columns} */
    public List<String> symbols() {
        Alphabet symbols = fractal.rule().symbols();
        return IntStream.range(0, symbols.size()).mapToObj(symbols::text).toList();
    }

    /**
     * {@return the rows of the matrix whose entry i, j counts symbol i in the block of symbol j} With steps it is that of one
     * period, or of the whole order if that is finite. A symbol that would need a block which some step lacks has a column of
     * zeros.
     */
    public List<List<BigInteger>> matrix() {
        return IntStream.range(0, matrix.columns().length)
                .mapToObj(row -> Arrays.stream(matrix.columns())
                        .map(column -> column[row])
                        .toList())
                .toList();
    }

    /** {@return the matrix's characteristic polynomial, in rising powers and ending in 1} */
    public List<BigInteger> characteristicPolynomial() {
        return List.of(polynomial.coefficients());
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

    /** {@return what {@link LimitGrid#exists()} says, or nothing where it cannot tell} */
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
        List<List<BigInteger>> rows = matrix();
        int width = rows.stream()
                .flatMap(List::stream)
                .reduce(BigInteger.ZERO, BigInteger::max)
                .toString()
                .length();
        StringJoiner lines = new StringJoiner("\n");
        lines.add(COLUMNS.formatted("symbols", aligned(symbols, width)));
        for (int row = 0; row < rows.size(); row++) {
            lines.add(COLUMNS.formatted(row == 0 ? "matrix" : "", aligned(rows.get(row), width)));
        }
        lines.add(COLUMNS.formatted("polynomial", Notation.falling(Scale.WHOLE.polynomial(polynomial))));
        lines.add(COLUMNS.formatted("growth rate", growthRate.toPlainString()));
        lines.add(COLUMNS.formatted("uniform", yesOrNo(isUniform())));
        lines.add(COLUMNS.formatted("primitive", yesOrNo(primitive)));
        lines.add(
                COLUMNS.formatted("limit grid", hasLimitGrid.map(Info::yesOrNo).orElse("not known")));
        String none = isFinite() ? "none: the order is finite" : "none: the share oscillates";
        frequencies.forEach((code, limit) -> lines.add(COLUMNS.formatted(
                "frequency of " + code, limit.map(Formula::spelledOut).orElse(none))));
        return lines.toString();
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
