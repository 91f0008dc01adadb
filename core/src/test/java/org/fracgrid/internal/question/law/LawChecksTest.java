package org.fracgrid.internal.question.law;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.fracgrid.internal.exact.automaton.Moves;
import org.fracgrid.internal.exact.automaton.PathCounter;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.question.law.Pieces.Piece;
import org.fracgrid.model.Budget;
import org.junit.jupiter.api.Test;

/** The checkers of laws get false candidates that hold for the first million numbers. */
class LawChecksTest {
    private static final int RUN = 21;

    private final Meter meter = Work.RECURRENCE.start(Budget.STANDARD);

    /** Returns the sequence that is 1, until the binary digits of n hold so many ones in a row, and then another value. */
    private Kernel afterRun(int value) {
        Moves moves = new Moves() {
            @Override
            public void from(int[] state, Sink sink) {
                sink.move(0, new int[] {state[0] == RUN ? RUN : 0});
                sink.move(1, new int[] {Math.min(RUN, state[0] + 1)});
            }

            @Override
            public int output(int[] state) {
                return state[0] == RUN ? value : 1;
            }
        };
        return new Kernel(PathCounter.explore(List.<int[]>of(new int[1]), 2, moves, meter), meter);
    }

    private static BigInteger[] numbers(long... values) {
        return Arrays.stream(values).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
    }

    private boolean confirms(Kernel kernel, Term left) {
        Equation equation = Equation.of(left, Combination.unit(0), List.of(new Term(1, 0)));
        assertThat(LongStream.range(1, 1000)).allMatch(n -> equation.definesAt(n, kernel));
        return new Witnesses(List.of(ONE), 2, n -> kernel.coordinatesAround(n, Kernel.NEIGHBOURS), meter)
                .confirm(n -> equation.holds(term -> kernel.at(
                        n.multiply(BigInteger.valueOf(term.multiple())).add(BigInteger.valueOf(term.remainder())))));
    }

    @Test
    void witnessesFindTheLateFailureOfARecurrence() {
        assertThat(confirms(afterRun(0), new Term(2, 0))).isTrue();
        assertThat(confirms(afterRun(0), new Term(2, 1))).isFalse();
    }

    /** The monomials are m, p and 1. */
    private static Pieces claim(Kernel kernel, BigInteger[] polynomial, long... prefixes) {
        return new Pieces(
                kernel, 1, 0, List.of(new Piece(List.of(numbers(prefixes)), new Combination(polynomial, ONE))));
    }

    @Test
    void aPolynomialThatTheSearchProposesMayFailItsProof() {
        Pieces proposed = PieceSearch.propose(afterRun(0), 1, 0, 0, meter);
        assertThat(proposed.polynomial(0)).isEqualTo("1");
        assertThat(proposed.provenFrom(meter)).isEmpty();
    }

    @Test
    void piecesMustBeRightAndCoverEveryNumber() {
        Kernel ones = afterRun(1);
        assertThat(claim(ones, numbers(0, 0, 1), 2, 3).provenFrom(meter)).hasValue(0);
        assertThat(claim(ones, numbers(0, 0, 1), 2).provenFrom(meter)).isEmpty();
        assertThat(claim(ones, numbers(0, 0, 1), 4, 3).provenFrom(meter)).isEmpty();
        assertThat(claim(ones, numbers(1, -1, 1), 1).provenFrom(meter)).isEmpty();
    }

    @Test
    void aCombinationFailsOnARemainder() {
        Combination mean = new Combination(numbers(1, 1), BigInteger.TWO);
        assertThat(mean.of(numbers(3, 5), meter)).isEqualTo(4);
        assertThatThrownBy(() -> mean.of(numbers(3, 4), meter)).isInstanceOf(IllegalStateException.class);
    }
}
