package org.fracgrid.internal.question.law;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/** Equations that give each large enough term from smaller ones: step 3 of the package's method. */
final class Recurrences {
    private static final int BYTES_PER_TERM = 80;

    private final Kernel kernel;
    private final Meter meter;
    private final Witnesses witnesses;
    private final Elimination span;
    private final List<Term> members = new ArrayList<>();
    // By witness, the value there of every term so far.
    private final Map<BigInteger, Map<Term, BigInteger>> atWitness = new HashMap<>();
    // Every equation found, those for terms with a neighbour of n included.
    private final List<Equation> known = new ArrayList<>();
    private final List<Equation> equations = new ArrayList<>();

    /** A term with a remainder below its multiple, as a combination of the kernel's members. */
    private record Node(Term term, Combination sequence) {}

    Recurrences(Kernel kernel, Meter meter) {
        this.kernel = kernel;
        this.meter = meter;
        witnesses = new Witnesses(
                IntStream.range(1, kernel.base()).mapToObj(BigInteger::valueOf).toList(),
                kernel.base(),
                n -> kernel.coordinatesAround(n, Kernel.NEIGHBOURS),
                meter);
        span = new Elimination(true, meter);
        List<Node> open = List.of(new Node(new Term(1, 0), Combination.unit(0)));
        equationFor(open.get(0), 0);
        while (!open.isEmpty()) {
            for (int neighbour = 1; neighbour < Kernel.NEIGHBOURS; neighbour++) {
                for (Node node : open) {
                    equationFor(node, neighbour);
                }
            }
            open = split(open);
        }
    }

    /** Splits terms by one more digit, finds an equation for those that have one, and returns the others. */
    private List<Node> split(List<Node> nodes) {
        long multiple = nodes.get(0).term.multiple();
        // The first terms will have to reach at least so far.
        meter.arrayLength((double) multiple, BYTES_PER_TERM);
        List<Node> open = new ArrayList<>();
        for (int digit = 0; digit < kernel.base(); digit++) {
            for (Node node : nodes) {
                Node child = new Node(
                        new Term(multiple * kernel.base(), multiple * digit + node.term.remainder()),
                        kernel.afterDigit(node.sequence, digit));
                Equation equation = equationFor(child, 0);
                if (equation == null) {
                    open.add(child);
                } else {
                    equations.add(equation);
                }
            }
        }
        return open;
    }

    /** Returns the equation for a term at a neighbour of n, or else makes that term one that later equations may use. */
    private @Nullable Equation equationFor(Node node, int neighbour) {
        List<BigInteger> points = witnesses.ofLargeNumbers();
        BigInteger[] values = new BigInteger[points.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = node.sequence.of(kernel.coordinates(points.get(i).add(BigInteger.valueOf(neighbour))), meter);
        }
        Term term = new Term(node.term.multiple(), node.term.argument(neighbour));
        meter.hold((double) BYTES_PER_TERM * values.length);
        for (int i = 0; i < values.length; i++) {
            atWitness.computeIfAbsent(points.get(i), unused -> new HashMap<>()).put(term, values[i]);
        }
        Combination right = span.explainOrAdd(values);
        if (right == null) {
            members.add(term);
            return null;
        }
        Equation equation = Equation.of(term, right, members).shortened(known, meter);
        meter.spend((long) equation.size() * values.length * 2 * Meter.addition(Vectors.maxBits(values)));
        if (!witnesses.confirm(n -> equation.holds(requireNonNull(atWitness.get(n))::get))) {
            throw new IllegalStateException("a law does not give its own terms");
        }
        known.add(equation);
        return equation;
    }

    List<Equation> equations() {
        return equations;
    }

    /** Returns after how many digits, past the first, a number is large enough for every law that large numbers obey. */
    int regularDigits() {
        return witnesses.digitsOfLargeNumbers();
    }

    /** Returns the least n from which every equation holds and has only smaller arguments on its right. */
    long validFrom() {
        // A term on the right has a smaller multiple, and so a smaller argument once n is past its neighbours.
        double large = Math.max(Kernel.NEIGHBOURS, Math.pow(kernel.base(), regularDigits()));
        Predicate<BigInteger> holds =
                n -> equations.stream().allMatch(equation -> equation.definesAt(n.longValue(), kernel));
        // A few probes can show, long before going down would, that there are too many first terms.
        for (long n = 1; n < meter.arrayLength(large, 0); n *= 2) {
            if (!holds.test(BigInteger.valueOf(n))) {
                termsBefore(n + 1);
            }
        }
        return Witnesses.firstHolding(1, large, holds, meter);
    }

    /** Returns how many terms come before all are given by the equations from some n on. */
    int termsBefore(long n) {
        double last = 0;
        for (Equation equation : equations) {
            last = Math.max(
                    last,
                    (double) equation.left().multiple() * (double) (n - 1)
                            + (double) equation.left().remainder());
        }
        kernel.expectTerms(last + 1);
        return meter.arrayLength(last + 1, 0);
    }
}
