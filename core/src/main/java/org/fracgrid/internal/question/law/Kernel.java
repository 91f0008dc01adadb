package org.fracgrid.internal.question.law;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.automaton.PathCounter;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;

/**
 * A basis for the sequences a(M n + R) in n, where M is a power of the base and R is less: step 1 of the package's method.
 * The first member is a(n). The <em>coordinates</em> of a number n from 1 are the members' values there.
 */
final class Kernel {
    /** How many of n, n + 1, ... a law may use. With these, the coordinates at each of them determine those one digit later. */
    static final int NEIGHBOURS = 3;

    private static final int BYTES_PER_COORDINATE = 72;

    private final PathCounter machine;
    private final Meter meter;
    private final List<BigInteger[]> columns = new ArrayList<>();
    // By digit and member: that member at base * n + digit, as a combination of the members at n.
    private final Combination[][] afterDigit;
    private final Map<BigInteger, BigInteger[]> known = new HashMap<>();

    Kernel(PathCounter machine, Meter meter) {
        this.machine = machine;
        this.meter = meter;
        Elimination span = new Elimination(true, meter);
        span.add(machine.end());
        columns.add(machine.end());
        List<Combination> found = new ArrayList<>();
        for (int member = 0; member < columns.size(); member++) {
            for (int digit = 0; digit < base(); digit++) {
                BigInteger[] column = machine.pull(columns.get(member), digit, meter);
                Combination combination = span.explainOrAdd(column);
                found.add(combination == null ? Combination.unit(columns.size()) : combination);
                if (combination == null) {
                    meter.hold((double) BYTES_PER_COORDINATE * column.length);
                    columns.add(column);
                }
            }
        }
        afterDigit = new Combination[base()][columns.size()];
        for (int i = 0; i < found.size(); i++) {
            afterDigit[i % base()][i / base()] = found.get(i);
        }
    }

    int base() {
        return machine.letters();
    }

    /** Returns a sequence at base * n + digit, where both are combinations of the members. */
    Combination afterDigit(Combination sequence, int digit) {
        return sequence.of(afterDigit[digit], meter);
    }

    /** Returns a(n). */
    BigInteger at(BigInteger n) {
        if (n.signum() == 0) {
            return Vectors.dot(machine.start(), machine.end());
        }
        BigInteger[] split = n.divideAndRemainder(BigInteger.valueOf(base()));
        return split[0].signum() == 0
                ? coordinates(n)[0]
                : afterDigit[split[1].intValue()][0].of(coordinates(split[0]), meter);
    }

    /** Refuses at once if the terms from a(0) to so many will not fit. They need the coordinates of one number in each base. */
    void expectTerms(double count) {
        meter.expectBytes(BYTES_PER_COORDINATE * (count + count / base() * (columns.size() + 2)));
    }

    BigInteger[] coordinates(BigInteger n) {
        BigInteger[] coordinates = known.get(n);
        if (coordinates == null) {
            BigInteger[] split = n.divideAndRemainder(BigInteger.valueOf(base()));
            int digit = split[1].intValue();
            boolean first = split[0].signum() == 0;
            BigInteger[] before = first ? machine.push(machine.start(), digit, meter) : coordinates(split[0]);
            coordinates = new BigInteger[columns.size()];
            for (int member = 0; member < coordinates.length; member++) {
                coordinates[member] = (first ? new Combination(columns.get(member), ONE) : afterDigit[digit][member])
                        .of(before, meter);
            }
            meter.hold((BYTES_PER_COORDINATE + (double) n.bitLength() / Byte.SIZE) * (coordinates.length + 2));
            known.put(n, coordinates);
        }
        return coordinates;
    }

    /** Returns the coordinates of so many numbers from n on, one after another. */
    BigInteger[] coordinatesAround(BigInteger n, int neighbours) {
        BigInteger[] all = coordinates(n);
        for (int next = 1; next < neighbours; next++) {
            all = Vectors.concat(all, coordinates(n.add(BigInteger.valueOf(next))));
        }
        return all;
    }
}
