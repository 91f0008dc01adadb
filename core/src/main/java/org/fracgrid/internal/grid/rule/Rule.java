package org.fracgrid.internal.grid.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Geometry;
import org.fracgrid.internal.grid.geometry.Misfit;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * A checked {@link Definition}, as the engine sees it: one table of blocks, and perhaps one more level for a coding to blocks.
 *
 * <p>A <em>symbol</em> here is a written symbol with its {@linkplain Tagging tag}, so a tile means the same at every depth. A
 * <em>code</em> is what shows. Under a coding to blocks each code is one more symbol, numbered after the others, and only
 * those are ever cells.
 */
public final class Rule {
    /** The level whose blocks are those of the substitution itself, whatever the coding. */
    public static final int GROWTH = 2;

    private final Definition definition;
    private final Tagging tagging;
    private final Cells[] codingBlocks;
    private final int[] codes;
    private final Geometry geometry;
    private final @Nullable Outcomes outcomes;

    /** Checks a definition that has no text to point into. */
    public Rule(Definition definition) {
        this(definition, new Unplaced());
    }

    public Rule(Definition definition, Fault.Reporter reporter) {
        this.definition = definition;
        Limit.SYMBOLS.check(codes().size(), "a rule that shows " + codes().size() + " symbols");
        tagging = Tagging.of(definition, reporter);
        Coding coding = definition.coding();
        int growing = tagging.blocks().length;
        int[] codeSymbols = new int[coding.isToCells() ? 0 : coding.codes().size()];
        codes = new int[growing + codeSymbols.length];
        for (int code = 0; code < codeSymbols.length; code++) {
            codeSymbols[code] = growing + code;
            codes[growing + code] = code;
        }
        codingBlocks = new Cells[codeSymbols.length == 0 ? 0 : growing];
        for (int symbol = 0; symbol < growing; symbol++) {
            Cells shown = coding.blocks()[written(symbol)];
            codes[symbol] = shown.at(0);
            if (codingBlocks.length > 0) {
                codingBlocks[symbol] = shown.renamed(codeSymbols);
            }
        }
        geometry = new Geometry(tagging.blocks(), codingBlocks, tagging.seed(), new Misfits(reporter));
        requireGrowth(reporter);
        if (definition.kron() != null) {
            definition.kron().check(definition, reporter);
        }
        outcomes = definition.chance() == null ? null : Outcomes.of(definition, definition.chance(), axes(), reporter);
    }

    /** Returns null unless the rule is random. If it is, the blocks here are only the first choices. */
    public @Nullable Outcomes outcomes() {
        return outcomes;
    }

    private void requireGrowth(Fault.Reporter reporter) {
        if (geometry.digits(GROWTH).cells() == 1) {
            throw reporter.report(new Fault(0, -1, "a block needs at least two cells, or the grid never grows"));
        }
        Shape span = geometry.span();
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (span.along(axis) == 1 && seed().shape().along(axis) > 1) {
                throw reporter.report(new Fault(
                        Fault.SEED,
                        -1,
                        "the seed is " + seed().shape() + " and a block is " + (isUniform() ? "" : "at most ") + span
                                + ", but the seed must be one cell thick wherever the blocks are"));
            }
        }
    }

    public Definition definition() {
        return definition;
    }

    /** The seed is in written symbols. */
    public Rule withSeed(Cells seed) {
        return new Rule(definition.withSeed(seed));
    }

    public Rule withCoding(Coding coding) {
        return new Rule(definition.withCoding(coding));
    }

    /** Returns a rule without steps that has the same symbols, blocks and codes, and grows from a seed of those symbols. */
    public Rule from(Cells seed) {
        int[] names = new int[blockCount()];
        Cells[] shown = new Cells[names.length];
        for (int symbol = 0; symbol < names.length; symbol++) {
            names[symbol] = symbol;
            shown[symbol] = shownAs(symbol);
        }
        return new Rule(
                Definition.of(new Alphabet(names), tagging.blocks(), seed).withCoding(new Coding(codes(), shown)));
    }

    /** Returns the codes that a symbol with a block shows as. */
    public Cells shownAs(int symbol) {
        return definition.coding().blocks()[written(symbol)];
    }

    /** Returns, for each symbol with a block, the sum of the values of the codes that it shows as. */
    public BigInteger[] worth(BigInteger[] valuesByCode) {
        BigInteger[] worth = Vectors.zeros(blockCount());
        for (int symbol = 0; symbol < worth.length; symbol++) {
            for (int code : shownAs(symbol).cells()) {
                Vectors.addTimes(worth, symbol, valuesByCode[code], 1);
            }
        }
        return worth;
    }

    /** Returns the written symbols. */
    public Alphabet symbols() {
        return definition.symbols();
    }

    public int symbolCount() {
        return codes.length;
    }

    /** Returns the number of symbols that have a block. They come first. */
    public int blockCount() {
        return tagging.blocks().length;
    }

    /** Returns the written symbol behind one that has a block. */
    public int written(int symbol) {
        return tagging.written()[symbol];
    }

    public Alphabet codes() {
        return definition.coding().codes();
    }

    /** Returns the code of a cell's symbol. */
    public int codeOf(int symbol) {
        return codes[symbol];
    }

    /** Returns {@link #codeOf} for every symbol. */
    public int[] codeNumbers() {
        return codes.clone();
    }

    /** Returns the symbols of cells whose codes are in a set. */
    public BitSet symbolsCodedAs(BitSet codeSet) {
        BitSet result = new BitSet();
        for (int symbol = codingBlocks.length; symbol < codes.length; symbol++) {
            result.set(symbol, codeSet.get(codes[symbol]));
        }
        return result;
    }

    /** Returns a symbol's block in the substitution itself. */
    public Cells block(int symbol) {
        return tagging.blocks()[symbol];
    }

    /** Returns the tiles, one level down, that make up a symbol's tile of a level from 1. */
    public Cells block(int level, int symbol) {
        return level == 1 && codingBlocks.length > 0 ? codingBlocks[symbol] : tagging.blocks()[symbol];
    }

    public Cells seed() {
        return tagging.seed();
    }

    public Geometry geometry() {
        return geometry;
    }

    public boolean isUniform() {
        return geometry.isUniform();
    }

    /** Only a {@linkplain #isUniform uniform} rule has them. */
    public Shape factors() {
        return geometry.factors();
    }

    public int axes() {
        return geometry.span().axes();
    }

    /** Returns the axes, of the internal three, along which some block is longer than one cell. */
    public int[] growingAxes() {
        IntList growing = new IntList();
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (geometry.span().along(axis) > 1) {
                growing.add(axis);
            }
        }
        return growing.toArray();
    }

    /** Returns the factor that all growing axes have, or 0 if they differ or the rule is not uniform. */
    public int commonFactor() {
        int[] growing = growingAxes();
        int factor = isUniform() ? factors().along(growing[0]) : 0;
        for (int axis : growing) {
            if (geometry.axis(axis).factor() != factor) {
                return 0;
            }
        }
        return factor;
    }

    /** Returns the greatest depth that has a grid. */
    public long lastDepth() {
        return definition.order().isFinite() ? definition.order().steps().length : Long.MAX_VALUE;
    }

    /** Returns the grid's length on one of the internal three axes. */
    public BigInteger length(int axis, long depth) {
        return geometry.length(axis, depth);
    }

    /** Returns a bound on the bits of every count. */
    public double countBits(long depth) {
        return geometry.countBits(depth);
    }

    /** Returns how often each symbol's block holds each symbol. */
    public SparseMatrix symbolMatrix() {
        return symbolMatrix(GROWTH);
    }

    /** Returns the same for the blocks of a level from 1. */
    public SparseMatrix symbolMatrix(int level) {
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        for (int symbol = 0; symbol < blockCount(); symbol++) {
            for (int cell : block(level, symbol).cells()) {
                matrix.add(cell, 1);
            }
            matrix.endRow(symbol);
        }
        return matrix.build();
    }

    /** Returns the symbols with a block that occur at some depth. */
    public BitSet reachable() {
        boolean[] seen = new boolean[blockCount()];
        BitSet reached = new BitSet();
        List<Cells> pending = new ArrayList<>(List.of(seed()));
        for (int next = 0; next < pending.size() && pending.size() <= seen.length; next++) {
            for (int symbol : pending.get(next).cells()) {
                if (!seen[symbol]) {
                    seen[symbol] = true;
                    reached.set(symbol);
                    pending.add(block(symbol));
                }
            }
        }
        return reached;
    }

    /** Returns the symbols with a block whose tag is that of a depth. */
    public BitSet taggedFor(long depth) {
        int place = definition.order().placeAt(depth);
        BitSet tagged = new BitSet();
        for (int symbol = 0; symbol < blockCount(); symbol++) {
            tagged.set(symbol, tagging.places()[symbol] == place);
        }
        return tagged;
    }

    // These two are classes, since the first lambda of a run costs a small query a tenth of its time.
    private static final class Unplaced implements Fault.Reporter {
        @Override
        public InvalidInputException report(Fault fault) {
            return new InvalidInputException(fault.cause());
        }
    }

    private final class Misfits implements Function<Misfit, RuntimeException> {
        private final Fault.Reporter reporter;

        Misfits(Fault.Reporter reporter) {
            this.reporter = reporter;
        }

        @Override
        public RuntimeException apply(Misfit misfit) {
            String slices = Geometry.axisName(misfit.axis());
            int step = misfit.inCoding() ? Fault.CODING : definition.order().steps()[tagging.places()[misfit.second()]];
            int level = misfit.inCoding() ? 1 : GROWTH;
            return reporter.report(new Fault(
                    step,
                    written(misfit.second()),
                    "the blocks do not fit together: " + name(misfit.first()) + " and " + name(misfit.second())
                            + " come to share a " + slices.substring(0, slices.length() - 1) + ", but their blocks"
                            + (misfit.inCoding()
                                    ? " in the coding"
                                    : definition.steps().size() > 1 ? " in step " + (step + 1) : "")
                            + " have " + block(level, misfit.first()).shape().along(misfit.axis()) + " and "
                            + block(level, misfit.second()).shape().along(misfit.axis()) + " " + slices));
        }

        private String name(int symbol) {
            return UserText.quote(symbols().text(written(symbol)));
        }
    }
}
