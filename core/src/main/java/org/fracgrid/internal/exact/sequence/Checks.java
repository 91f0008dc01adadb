package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;

/** The proofs of this package. Each takes a candidate from anywhere, and uses no chance, no prime and no rounding. */
final class Checks {
    private Checks() {}

    /** Says whether q(map) vector = 0. Then every sequence {@code start * map^n * vector} obeys q. The map pays for its own steps. */
    static boolean annihilates(
            Polynomial candidate, BigInteger[] vector, UnaryOperator<BigInteger[]> map, Meter meter) {
        BigInteger[] left = Vectors.zeros(vector.length);
        BigInteger[] image = vector;
        for (int power = 0; power <= candidate.degree(); power++) {
            image = power == 0 ? image : map.apply(image);
            LinearSystem.addMultiple(left, candidate.coefficient(power), image, meter);
        }
        return Vectors.isZero(left);
    }

    /**
     * Says whether a recurrence gives all of a sequence whose order is at most half the terms given. What the candidate leaves
     * over is a sequence of at most that order too, so that many zeros prove it.
     */
    static boolean gives(Recurrence candidate, BigInteger[] terms, Meter meter) {
        int checked = candidate.order() + terms.length / 2;
        return checked <= terms.length && Arrays.equals(candidate.terms(checked, meter), Arrays.copyOf(terms, checked));
    }

    /**
     * Says whether some parts add up to every term of a recurrence after the irregular ones. The parts obey a recurrence as long
     * as they have coefficients, so the difference is 0 if it starts with as many zeros as both orders together.
     */
    static boolean gives(List<ClosedForm.Part> parts, Recurrence recurrence, Meter meter) {
        int count = recurrence.order();
        for (ClosedForm.Part part : parts) {
            count += part.polynomial().length;
        }
        BigInteger denominator = ClosedForm.denominator(parts);
        BigInteger[] terms = recurrence.terms(count, meter);
        List<ClosedForm.Part> cleared = new ArrayList<>();
        for (ClosedForm.Part part : parts) {
            cleared.add(part.times(Surd.of(denominator)));
        }
        Surd[] powers = new Surd[parts.size()];
        Arrays.fill(powers, Surd.of(1));
        for (int n = 0; n < count; n++) {
            // Square roots of different numbers cannot be added, so each must cancel among its own.
            Map<BigInteger, Surd> byRadicand = new HashMap<>();
            for (int i = 0; i < powers.length; i++) {
                ClosedForm.Part part = cleared.get(i);
                Surd value = part.factorAt(n, meter).times(powers[i]);
                byRadicand.put(value.radicand(), value.plus(byRadicand.getOrDefault(value.radicand(), Surd.of(0))));
                powers[i] = Surd.of(0).plusProduct(powers[i], part.root(), meter);
            }
            Surd sum = Surd.of(terms[n].multiply(denominator).negate());
            boolean rational = true;
            for (Surd value : byRadicand.values()) {
                rational &= value.isRational();
                sum = sum.plus(value);
            }
            if (n >= recurrence.irregularTerms() && !(rational && sum.whole().equals(ZERO))) {
                return false;
            }
        }
        return true;
    }
}
