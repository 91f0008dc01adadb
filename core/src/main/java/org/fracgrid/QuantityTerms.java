package org.fracgrid;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.stream.LongStream;
import org.fracgrid.Terms.Counted;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.question.measure.Components;
import org.fracgrid.internal.question.measure.LocalMeasures;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Touch;
import org.jspecify.annotations.Nullable;

/** Chooses the terms of each quantity, for a rule that is not random. */
final class QuantityTerms {
    private QuantityTerms() {}

    static Terms of(Fractal fractal, Quantity quantity) {
        quantity.requireAxes(fractal.axes());
        return switch (quantity.measure) {
            case SUM -> sum(fractal);
            case COMPONENTS -> {
                // A rule with no solid symbols is refused now, and not when the first value is read.
                fractal.solid();
                yield new Pieces(fractal, quantity.touch, null);
            }
            case HOLES -> new Pieces(fractal, quantity.touch, local(fractal, Quantity.EULER.withTouch(quantity.touch)));
            default -> local(fractal, quantity);
        };
    }

    private static Counted local(Fractal fractal, Quantity quantity) {
        return new Counted(fractal, quantity.figures(new LocalMeasures(fractal.rule(), fractal.solid())));
    }

    /** The cells of a Kronecker power add up to that power of the matrix's sum. */
    private static Terms sum(Fractal fractal) {
        if (!Grid.hasKronValues(fractal)) {
            return Terms.ofValues(fractal, fractal.summedValues());
        }
        Fraction ratio = fractal.kronEntries().orElseThrow().stream().reduce(Fraction.ZERO, Fraction::add);
        return Terms.geometric(Fraction.ONE, ratio, fractal.budget());
    }

    /** The components or, less the Euler characteristic, the holes. */
    private record Pieces(
            Fractal fractal, Touch touch, @Nullable Counted less) implements Terms {
        @Override
        public BigInteger at(long depth, @Nullable BigInteger modulus) {
            Components components = components();
            Sequence known = components.sequenceFor(depth);
            return lessAt(known != null ? known.at(depth, modulus) : components.merged(depth), depth, modulus);
        }

        @Override
        public Iterator<BigInteger> range(long from, long to, @Nullable BigInteger modulus) {
            Components components = components();
            Sequence known = components.sequenceFor(to);
            if (known != null) {
                return less(known).range(from, to, modulus);
            }
            return LongStream.rangeClosed(from, to)
                    .mapToObj(depth -> lessAt(components.merged(depth), depth, modulus))
                    .iterator();
        }

        @Override
        public Sequence sequence() {
            return less(components().sequence());
        }

        private Sequence less(Sequence components) {
            return less == null ? components : components.minus(less.sequence());
        }

        private BigInteger lessAt(BigInteger components, long depth, @Nullable BigInteger modulus) {
            return Vectors.reduce(components.subtract(less == null ? ZERO : less.at(depth, modulus)), modulus);
        }

        private Components components() {
            return new Components(fractal.rule(), fractal.solid(), touch, fractal.counter(), fractal.budget());
        }
    }
}
