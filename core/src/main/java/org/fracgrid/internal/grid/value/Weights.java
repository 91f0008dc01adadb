package org.fracgrid.internal.grid.value;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.List;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Scale;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;

/** The cells of one window as whole numbers over a common denominator. */
public final class Weights {
    private static final int BYTES_PER_NUMBER = 64;

    private final Cuts cuts;
    private final Budget budget;
    private final BigInteger[] bySymbol;
    // A Kronecker power's matrix in reading order, and otherwise empty.
    private final BigInteger[] entries;
    private final BigInteger denominator;
    private final int power;

    private Weights(
            Cuts cuts, BigInteger[] bySymbol, BigInteger[] entries, BigInteger denominator, int power, Budget budget) {
        this.cuts = cuts;
        this.bySymbol = bySymbol;
        this.entries = entries;
        this.denominator = denominator;
        this.power = power;
        this.budget = budget;
    }

    /** There is a value for each code. */
    public static Weights ofSymbols(Cuts cuts, List<Fraction> values, Budget budget) {
        BigInteger denominator = Fraction.commonDenominator(values);
        BigInteger[] byCode = numerators(values, denominator);
        BigInteger[] bySymbol = new BigInteger[cuts.rule().symbolCount()];
        for (int symbol = 0; symbol < bySymbol.length; symbol++) {
            bySymbol[symbol] = byCode[cuts.rule().codeOf(symbol)];
        }
        return new Weights(cuts, bySymbol, new BigInteger[0], denominator, 1, budget);
    }

    /** The rule is the matrix's support. Every digit counts here, so the cuts keep the leading zeros. */
    public static Weights ofKron(Rule rule, List<Fraction> matrix, int depth, Region region, Budget budget) {
        BigInteger denominator = Fraction.commonDenominator(matrix);
        BigInteger[] bySymbol = new BigInteger[rule.symbolCount()];
        for (int symbol = 0; symbol < bySymbol.length; symbol++) {
            bySymbol[symbol] = symbol == rule.seed().at(0) ? ONE : ZERO;
        }
        Cuts cuts = new Cuts(rule, depth, region, depth, budget);
        return new Weights(cuts, bySymbol, numerators(matrix, denominator), denominator, depth, budget);
    }

    public static BigInteger[] numerators(List<Fraction> values, BigInteger denominator) {
        BigInteger[] numerators = new BigInteger[values.size()];
        for (int value = 0; value < numerators.length; value++) {
            numerators[value] = values.get(value).numeratorOver(denominator);
        }
        return numerators;
    }

    public Cuts cuts() {
        return cuts;
    }

    public BigInteger ofSymbol(int symbol) {
        return bySymbol[symbol];
    }

    /** Returns whether a child's place in its block matters. */
    public boolean dependsOnPlace() {
        return entries.length > 0;
    }

    /** Returns what one of the children that a part has in the window is multiplied by. */
    public BigInteger factor(int level, int cut, Shape met, int child) {
        if (entries.length == 0 || level > cuts.top()) {
            return ONE;
        }
        Shape block = cuts.rule().block(0).shape();
        int entry = block.indexOf(met, child);
        for (int axis = 0; axis < Shape.AXES; axis++) {
            entry += cuts.along(axis).from(level, Cuts.share(cut, axis)) * block.stride(axis);
        }
        return entries[entry];
    }

    public Fraction sum() {
        Meter meter = startMeter();
        return scale().term(new Sum(meter).ofWindow(cuts, meter), power);
    }

    /** Returns the least value and the greatest. */
    public List<Fraction> range() {
        Meter meter = startMeter();
        BigInteger[] range = new Range(meter).ofWindow(cuts, meter);
        return List.of(scale().term(range[0], power), scale().term(range[1], power));
    }

    private Meter startMeter() {
        Meter meter = Work.ARITHMETIC.start(budget);
        double bits = (double) power * Math.max(denominator.bitLength(), Vectors.maxBits(entries))
                + Vectors.maxBits(bySymbol)
                + cuts.rule().countBits(cuts.top());
        meter.expectBytes(2.0 * (bySymbol.length + Cuts.COUNT) * (BYTES_PER_NUMBER + bits / Byte.SIZE));
        meter.expect(scale().cost(power));
        return meter;
    }

    private Scale scale() {
        return new Scale(ONE, denominator);
    }

    /** Returns a ratio in lowest terms, if the budget allows that. */
    public static Fraction ratio(BigInteger numerator, BigInteger denominator, Budget budget) {
        Work.ARITHMETIC.start(budget).expect(new Scale(denominator, ONE).cost(0));
        return new Fraction(numerator, denominator);
    }

    private BigInteger weighted(int level, int cut, Shape met, int child, BigInteger value, Meter meter) {
        BigInteger factor = factor(level, cut, met, child);
        meter.spend((long) Meter.multiplication(value.bitLength(), factor.bitLength()));
        return factor.equals(ONE) ? value : value.multiply(factor);
    }

    private final class Sum extends Fold<BigInteger> {
        private final Meter meter;

        Sum(Meter meter) {
            this.meter = meter;
        }

        @Override
        protected BigInteger ofCell(int symbol) {
            return bySymbol[symbol];
        }

        @Override
        protected BigInteger ofPart(int level, int cut, int symbol, Shape shape, List<BigInteger> children) {
            BigInteger sum = ZERO;
            for (int child = 0; child < children.size(); child++) {
                sum = sum.add(weighted(level, cut, shape, child, children.get(child), meter));
            }
            return sum;
        }
    }

    private final class Range extends Fold<BigInteger[]> {
        private final Meter meter;

        Range(Meter meter) {
            this.meter = meter;
        }

        @Override
        protected BigInteger[] ofCell(int symbol) {
            return new BigInteger[] {bySymbol[symbol], bySymbol[symbol]};
        }

        @Override
        protected BigInteger[] ofPart(int level, int cut, int symbol, Shape shape, List<BigInteger[]> children) {
            BigInteger first = weighted(level, cut, shape, 0, children.get(0)[0], meter);
            BigInteger[] range = {first, first};
            for (int child = 0; child < children.size(); child++) {
                for (BigInteger end : children.get(child)) {
                    BigInteger value = weighted(level, cut, shape, child, end, meter);
                    range[0] = range[0].min(value);
                    range[1] = range[1].max(value);
                }
            }
            return range;
        }
    }
}
