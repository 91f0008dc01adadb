package org.fracgrid;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.function.Function;
import org.fracgrid.internal.exact.sequence.RationalSequence;
import org.fracgrid.internal.exact.sequence.Recurrent;
import org.fracgrid.internal.exact.sequence.Scale;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.expect.Expectation;
import org.fracgrid.internal.question.expect.Means;
import org.fracgrid.internal.question.measure.Dimensions;
import org.fracgrid.model.Dimension;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/** Asks a random rule what a fixed one would be asked: for the expected answer, or for that of its chosen sample. */
final class RandomTerms {
    private RandomTerms() {}

    /**
     * The question is first put to the built seed, whose symbols are the codes. Whatever it makes a sum of counts there has an expected
     * value.
     */
    static TermSource of(Fractal fractal, Object subject, Function<Fractal, Terms> question) {
        Terms inCodes = question.apply(fractal.withSample(0).atDepth(0).plain().fractal());
        if (fractal.sample().isPresent()) {
            return new Sampled(fractal, question, inCodes.scale());
        }
        if (inCodes instanceof Terms.Counted counted) {
            return depth -> new Expected(
                    Expectation.of(
                            fractal.outcomes(),
                            fractal.layout().definition().order(),
                            counted.query(),
                            depth,
                            fractal.budget()),
                    ONE);
        }
        if (inCodes instanceof Terms.Summed summed) {
            return new Expected(
                    new Means(fractal.outcomes(), fractal.budget()).sums(summed.values()),
                    summed.scale().first());
        }
        throw new InvalidInputException("this rule is random, and the expected number of " + subject
                        + " is not computed; measure one sample")
                .withHint(Hint.SAMPLE);
    }

    static Dimension dimension(Fractal fractal) {
        if (fractal.sample().isPresent()) {
            throw new LimitException(ofNoSample("the dimension"));
        }
        Rule rule = fractal.outcomes().rule();
        // All samples of an uneven rule hold the same symbols, in other orders.
        return rule.isUniform()
                ? new Means(fractal.outcomes(), fractal.budget()).dimension(fractal.solidCodes())
                : Dimensions.of(rule, rule.symbolsCodedAs(fractal.solidCodes()), new Counter(rule), fractal.budget());
    }

    static String ofNoSample(String subject) {
        return subject + " belongs to the random rule, and not to one of its samples; leave the sample out";
    }

    /** Expected values, over one more denominator. A {@link Series} never asks them for a remainder. */
    private record Expected(RationalSequence sequence, BigInteger denominator) implements Terms {
        @Override
        public BigInteger at(long depth, @Nullable BigInteger modulus) {
            return range(depth, depth, modulus).next();
        }

        @Override
        public Iterator<BigInteger> range(long from, long to, @Nullable BigInteger modulus) {
            return sequence.range(from, to);
        }

        @Override
        public Scale scale() {
            return new Scale(
                    sequence.scale().first().multiply(denominator),
                    sequence.scale().ratio());
        }
    }

    /** The answers of one sample, which is built at each depth. */
    private record Sampled(Fractal fractal, Function<Fractal, Terms> question, Scale scale) implements Terms {
        @Override
        public BigInteger at(long depth, @Nullable BigInteger modulus) {
            return question.apply(fractal.atDepth(depth).plain().fractal()).at(0, modulus);
        }

        @Override
        public Recurrent sequence() {
            throw new InvalidInputException(ofNoSample("a formula"));
        }
    }
}
