package org.fracgrid.internal.read.text.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.read.algebra.PowerSeries;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.UserText;

/** The catalogue's rules that take numbers, written out as rule files. */
final class Families {
    private static final int LARGEST_EXAMPLE = 10;

    private Families() {}

    static String plane(BigInteger side, BigInteger centre) {
        if (side.compareTo(BigInteger.TWO) < 0 || centre.signum() < 0 || centre.compareTo(side) > 0) {
            throw new InvalidInputException("plane:N,K needs N >= 2 and 0 <= K <= N, but N is "
                    + Numbers.abbreviate(side) + " and K is " + Numbers.abbreviate(centre));
        }
        Limit.BLOCK_CELLS.check(
                (long) Math.pow(side.doubleValue(), 2), "plane:N,K with N = " + Numbers.abbreviate(side));
        int n = side.intValue();
        int k = centre.intValue();
        String offCentre = "0".repeat((n - k) / 2) + "1".repeat(k) + "0".repeat(n - k - (n - k) / 2);
        List<String> rows = new ArrayList<>(Collections.nCopies(n, "0".repeat(n)));
        Collections.fill(rows.subList((n - k) / 2, (n - k) / 2 + k), offCentre);
        String white = String.join("/", rows);
        String black = String.join("/", Collections.nCopies(n, "1".repeat(n)));
        if ((n - k) % 2 != 0) {
            throw new InvalidInputException("N - K is odd (N = " + n + ", K = " + k
                    + "), so the block has no centre, and published solutions differ on where the square goes; "
                    + "type the block you mean as a full rule, such as "
                    + (n <= LARGEST_EXAMPLE
                            ? "'0->" + white + ",1->" + black + "'"
                            : "'0->10/00,1->11/11' for N = 2, K = 1"));
        }
        return "0 -> " + white + "\n1 -> " + black + "\n";
    }

    static String series(String expression, String name, Budget budget) {
        return RuleWriter.ruleFile(PowerSeries.read(expression, UserText.quote(name), budget));
    }

    /** A prime has Lucas's theorem, which is quicker than the series. */
    static String pascal(BigInteger modulus, Budget budget) {
        int prime = modulus.bitLength() < Byte.SIZE ? modulus.intValue() : 0;
        if (prime < 2 || prime > Numerals.LARGEST_PLAIN) {
            throw new InvalidInputException("pascal:P needs a prime or a power of one, up to " + Numerals.LARGEST_PLAIN
                    + ", not " + Numbers.abbreviate(modulus));
        }
        if (!Primes.isPrime(prime)) {
            return series("(1+x)^n mod " + prime, "pascal:" + prime, budget);
        }
        int[][] binomials = new int[prime][prime];
        for (int row = 0; row < prime; row++) {
            binomials[row][0] = 1;
            for (int column = 1; column <= row; column++) {
                binomials[row][column] = (binomials[row - 1][column - 1] + binomials[row - 1][column]) % prime;
            }
        }
        int[] residues = new int[prime];
        Cells[] blocks = new Cells[prime];
        for (int residue = 0; residue < prime; residue++) {
            residues[residue] = Numerals.symbol(residue);
        }
        Alphabet symbols = new Alphabet(residues);
        for (int residue = 0; residue < prime; residue++) {
            int[] cells = new int[prime * prime];
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = symbols.numberOf(residues[residue * binomials[cell / prime][cell % prime] % prime]);
            }
            blocks[symbols.numberOf(residues[residue])] = Cells.of(new Shape(1, prime, prime), cells);
        }
        return RuleWriter.ruleFile(Definition.of(symbols, blocks, Cells.of(1)).withValues(Numerals.values(symbols)));
    }
}
