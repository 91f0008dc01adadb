package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Budget;
import org.jspecify.annotations.Nullable;

/** The sequence {@code first * ratio^n}, for any two integers. */
public record Geometric(BigInteger first, BigInteger ratio, Budget budget) implements Recurrent {
    public BigInteger at(long index, @Nullable BigInteger modulus) {
        if (modulus != null) {
            return ratio.modPow(BigInteger.valueOf(index), modulus)
                    .multiply(first)
                    .mod(modulus);
        }
        double halfBits = (double) index * Prover.bits(ratio.abs()) / 2;
        Work.ARITHMETIC.start(budget).expect(Meter.multiplication(halfBits, halfBits));
        return ratio.pow(Math.toIntExact(index)).multiply(first);
    }

    @Override
    public Recurrence recurrence() {
        return first.signum() == 0
                ? new Recurrence(Polynomial.withRoots(), new BigInteger[0], ONE)
                : new Recurrence(
                        Polynomial.withRoots(ratio),
                        new BigInteger[] {first},
                        ratio.abs().max(ONE));
    }

    @Override
    public int longestPeriod() {
        return 2;
    }
}
