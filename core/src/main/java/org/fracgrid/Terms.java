package org.fracgrid;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Geometric;
import org.fracgrid.internal.exact.sequence.LinearSystem;
import org.fracgrid.internal.exact.sequence.Recurrent;
import org.fracgrid.internal.exact.sequence.Scale;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.value.Weights;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.jspecify.annotations.Nullable;

/** The values of a {@link Series}: a whole number for each depth, which stands over a denominator of the {@link #scale}. */
interface Terms extends TermSource {
    @Override
    default Terms upTo(long depth) {
        return this;
    }

    BigInteger at(long depth, @Nullable BigInteger modulus);

    default Iterator<BigInteger> range(long from, long to, @Nullable BigInteger modulus) {
        return LongStream.rangeClosed(from, to)
                .mapToObj(depth -> at(depth, modulus))
                .iterator();
    }

    Recurrent sequence();

    default Scale scale() {
        return Scale.WHOLE;
    }

    static Terms ofQuery(Fractal fractal, Query query) {
        return new Counted(fractal, query);
    }

    /** Adds up a value for each cell of the whole grid. There is one for each of {@link Fractal#symbols()}. */
    static Terms ofValues(Fractal fractal, List<Fraction> values) {
        BigInteger common = Fraction.commonDenominator(values);
        return new Summed(fractal, Weights.numerators(values, common), new Scale(common, ONE));
    }

    /** Gives {@code first * ratio^n}. */
    static Terms geometric(Fraction first, Fraction ratio, Budget budget) {
        return new Multiplied(
                new Geometric(first.numerator(), ratio.numerator(), budget),
                new Scale(first.denominator(), ratio.denominator()));
    }

    /** A sum of pattern counts. */
    record Counted(Fractal fractal, Query query) implements Terms {
        @Override
        public BigInteger at(long depth, @Nullable BigInteger modulus) {
            return fractal.counter().count(query, depth, modulus, fractal.budget());
        }

        @Override
        public Iterator<BigInteger> range(long from, long to, @Nullable BigInteger modulus) {
            return fractal.counter().range(query, from, to, modulus, fractal.budget());
        }

        @Override
        public Sequence sequence() {
            return fractal.counter().sequence(query, fractal.budget());
        }
    }

    /** A sum of the cells' values, which are whole and listed by code. In a random rule they must all be equal. */
    record Summed(Fractal fractal, BigInteger[] values, Scale scale) implements Terms {
        @Override
        public BigInteger at(long depth, @Nullable BigInteger modulus) {
            return sequence().at(depth, modulus);
        }

        @Override
        public Iterator<BigInteger> range(long from, long to, @Nullable BigInteger modulus) {
            return sequence().range(from, to, modulus);
        }

        @Override
        public Sequence sequence() {
            Rule rule = fractal.layout();
            BigInteger[] inSeed = Vectors.zeros(rule.blockCount());
            for (int symbol : rule.seed().cells()) {
                Vectors.addTimes(inSeed, symbol, ONE, 1);
            }
            SparseMatrix matrix = rule.symbolMatrix();
            return new Sequence(
                    new LinearSystem(inSeed, matrix, rule.worth(values), matrix.rootBound(inSeed.length)),
                    fractal.budget());
        }
    }

    /** A geometric sequence. */
    record Multiplied(Geometric sequence, Scale scale) implements Terms {
        @Override
        public BigInteger at(long depth, @Nullable BigInteger modulus) {
            return sequence.at(depth, modulus);
        }
    }
}
