package org.fracgrid.internal.rule;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.base.IntList;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.base.SparseMatrix;

/** An immutable substitution with its seed and coding. A <em>symbol</em> is uncoded, and a <em>code</em> is what shows. */
public final class Rule {
    private final Alphabet symbols;
    private final Block[] blocks;
    private final Block seed;
    private final Alphabet codes;
    private final int[] coding;

    /** The coding gives the character that each symbol shows as. */
    public Rule(Alphabet symbols, Block[] blocks, Block seed, int[] coding) {
        this.symbols = symbols;
        this.blocks = blocks;
        this.seed = seed;
        this.coding = coding;
        codes = new Alphabet(coding);
    }

    /** Returns the coding under which each symbol stays itself. */
    public static int[] plainCoding(Alphabet symbols) {
        int[] coding = new int[symbols.size()];
        for (int symbol = 0; symbol < coding.length; symbol++) {
            coding[symbol] = symbols.character(symbol);
        }
        return coding;
    }

    public Rule withSeed(Block newSeed) {
        return new Rule(symbols, blocks, newSeed, coding);
    }

    public Rule withCoding(int[] newCoding) {
        return new Rule(symbols, blocks, seed, newCoding);
    }

    public Alphabet symbols() {
        return symbols;
    }

    public int symbolCount() {
        return blocks.length;
    }

    public Alphabet codes() {
        return codes;
    }

    /** Returns the number of a symbol's code. */
    public int codeOf(int symbol) {
        return codes.numberOf(coding[symbol]);
    }

    /** Returns {@link #codeOf} for every symbol. */
    public byte[] codeNumbers() {
        byte[] numbers = new byte[blocks.length];
        for (int symbol = 0; symbol < numbers.length; symbol++) {
            numbers[symbol] = (byte) codeOf(symbol);
        }
        return numbers;
    }

    /** Returns the symbols whose codes are in a set. */
    public BitSet symbolsCodedAs(BitSet codeSet) {
        BitSet result = new BitSet();
        for (int symbol = 0; symbol < blocks.length; symbol++) {
            result.set(symbol, codeSet.get(codeOf(symbol)));
        }
        return result;
    }

    public Block block(int symbol) {
        return blocks[symbol];
    }

    public Block seed() {
        return seed;
    }

    public Shape factors() {
        return blocks[0].shape();
    }

    public int axes() {
        return factors().axes();
    }

    /** Returns the axes, of the internal three, along which the grid grows. */
    public int[] growingAxes() {
        IntList growing = new IntList();
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (factors().along(axis) > 1) {
                growing.add(axis);
            }
        }
        return growing.toArray();
    }

    /** Returns the factor that all growing axes have, or 0 if they differ. */
    public int commonFactor() {
        int[] growing = growingAxes();
        int factor = factors().along(growing[0]);
        for (int axis : growing) {
            if (factors().along(axis) != factor) {
                return 0;
            }
        }
        return factor;
    }

    /** Returns the grid's length on one of the internal three axes. */
    public BigInteger length(int axis, long depth) {
        int factor = factors().along(axis);
        return factor == 1
                ? ONE
                : BigInteger.valueOf(factor)
                        .pow(Math.toIntExact(depth))
                        .multiply(BigInteger.valueOf(seed.shape().along(axis)));
    }

    /** Returns the bits in the number of the grid's cells, which bounds every count. */
    public double countBits(long depth) {
        return (Math.log(seed.shape().cells())
                                + (double) depth * Math.log(factors().cells()))
                        / Math.log(2)
                + 1;
    }

    /** Returns how often each symbol's block holds each symbol. */
    public SparseMatrix symbolMatrix() {
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        for (int symbol = 0; symbol < blocks.length; symbol++) {
            for (byte cell : blocks[symbol].cells()) {
                matrix.add(cell & 0xFF, 1);
            }
            matrix.endRow(symbol);
        }
        return matrix.build();
    }

    /** Returns the symbols that occur at some depth. */
    public BitSet reachable() {
        boolean[] seen = new boolean[blocks.length];
        BitSet reached = new BitSet();
        List<Block> pending = new ArrayList<>(List.of(seed));
        for (int next = 0; next < pending.size() && pending.size() <= blocks.length; next++) {
            for (byte cell : pending.get(next).cells()) {
                int symbol = cell & 0xFF;
                if (!seen[symbol]) {
                    seen[symbol] = true;
                    reached.set(symbol);
                    pending.add(blocks[symbol]);
                }
            }
        }
        return reached;
    }
}
