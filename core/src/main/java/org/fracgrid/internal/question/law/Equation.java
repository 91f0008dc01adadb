package org.fracgrid.internal.question.law;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.fracgrid.internal.exact.sequence.Sum;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.Fraction;

/** Says that an integer combination of terms is 0. It is a recurrence for its largest term. */
final class Equation {
    private static final int STEPS_PER_TERM = 100;

    // None is 0.
    private final NavigableMap<Term, BigInteger> coefficients;

    private Equation(NavigableMap<Term, BigInteger> coefficients) {
        this.coefficients = coefficients;
        coefficients.values().removeIf(coefficient -> coefficient.signum() == 0);
    }

    /** Says that a term is a combination of smaller ones. */
    static Equation of(Term left, Combination right, List<Term> terms) {
        NavigableMap<Term, BigInteger> coefficients = new TreeMap<>();
        coefficients.put(left, right.denominator().negate());
        for (int i = 0; i < right.numerators().length; i++) {
            coefficients.put(terms.get(i), right.numerators()[i]);
        }
        return new Equation(coefficients);
    }

    Term left() {
        return coefficients.lastKey();
    }

    /** Says whether the recurrence's coefficients are integers. */
    private boolean isWhole() {
        BigInteger divisor = coefficient(left());
        return coefficients.values().stream()
                .allMatch(times -> times.remainder(divisor).signum() == 0);
    }

    /** Adds multiples of smaller terms' equations for as long as that shortens this one and brings no fractions. */
    Equation shortened(List<Equation> others, Meter meter) {
        Equation best = this;
        for (int before = -1; before != best.coefficients.size(); ) {
            before = best.coefficients.size();
            for (Equation other : others) {
                meter.spend((long) STEPS_PER_TERM * other.coefficients.size());
                best = best.shortenedBy(other);
            }
        }
        return best;
    }

    private Equation shortenedBy(Equation other) {
        List<Term> shared = new ArrayList<>(other.coefficients.keySet());
        shared.retainAll(coefficients.keySet());
        int added = other.coefficients.size() - shared.size();
        for (int tried = 0; shared.size() - tried > added; tried++) {
            BigInteger own = coefficient(shared.get(tried));
            BigInteger others = other.coefficient(shared.get(tried));
            int cancelled = 1;
            for (Term term : shared.subList(tried + 1, shared.size())) {
                cancelled += coefficient(term)
                                .multiply(others)
                                .equals(other.coefficient(term).multiply(own))
                        ? 1
                        : 0;
            }
            if (cancelled > added) {
                Fraction ratio = new Fraction(own, others);
                NavigableMap<Term, BigInteger> sum = new TreeMap<>();
                coefficients.forEach((term, times) -> sum.put(term, times.multiply(ratio.denominator())));
                other.coefficients.forEach((term, times) ->
                        sum.merge(term, times.multiply(ratio.numerator()).negate(), BigInteger::add));
                Equation shorter = new Equation(sum);
                if (shorter.isWhole() || !isWhole()) {
                    return shorter;
                }
            }
        }
        return this;
    }

    private BigInteger coefficient(Term term) {
        return coefficients.getOrDefault(term, ZERO);
    }

    /** Says whether it holds where the terms have these values. */
    boolean holds(Function<Term, BigInteger> values) {
        BigInteger sum = ZERO;
        for (Map.Entry<Term, BigInteger> entry : coefficients.entrySet()) {
            sum = sum.add(entry.getValue().multiply(values.apply(entry.getKey())));
        }
        return sum.signum() == 0;
    }

    int size() {
        return coefficients.size();
    }

    /** Says whether it holds at a number, and has only smaller arguments on its right there. */
    boolean definesAt(long n, Kernel kernel) {
        Term left = left();
        return coefficients.headMap(left).keySet().stream().allMatch(term -> term.argument(n) < left.argument(n))
                && holds(term -> kernel.at(BigInteger.valueOf(term.argument(n))));
    }

    @Override
    public String toString() {
        Term left = left();
        Sum right = new Sum();
        coefficients
                .headMap(left, false)
                .descendingMap()
                .forEach((term, times) -> right.add(new Fraction(times.negate(), coefficient(left)), term.toString()));
        return left + " = " + right;
    }
}
