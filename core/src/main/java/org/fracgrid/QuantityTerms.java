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
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Touch;
import org.jspecify.annotations.Nullable;

/** Chooses the terms of each quantity, for a rule that is not random. */
final class QuantityTerms {
    private QuantityTerms() {}

    static Terms of(Fractal fractal, Quantity quantity) {
        int axes = fractal.axes();
        if (quantity.neighbours > 2 * axes) {
            throw new InvalidInputException(
                    "a cell of this grid has at most " + 2 * axes + " face neighbours, so there is no " + quantity);
        }
        if (quantity.measure == Quantity.Measure.HOLES && axes != 2) {
            throw new InvalidInputException("holes are defined only in two axes, and this rule has " + axes);
        }
        LocalMeasures local = new LocalMeasures(fractal.rule(), fractal.solid());
        return switch (quantity.measure) {
            case CELLS -> new Counted(fractal, local.cells());
            case BOUNDARY -> new Counted(fractal, local.boundary());
            case BONDS -> new Counted(fractal, local.bonds());
            case VERTICES -> new Counted(fractal, local.vertices());
            case NEIGHBOURS -> new Counted(fractal, local.neighbours(quantity.neighbours));
            case EULER -> new Counted(fractal, local.euler(quantity.touch));
            case COMPONENTS -> new Pieces(fractal, quantity.touch, null);
            case HOLES -> new Pieces(fractal, quantity.touch, new Counted(fractal, local.euler(quantity.touch)));
        };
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
