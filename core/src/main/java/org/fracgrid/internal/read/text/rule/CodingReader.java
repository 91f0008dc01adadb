package org.fracgrid.internal.read.text.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Coding;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Values;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Purpose;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.UserText;

/** Reads a coding such as {@code a->X, b->.} or {@code 0->1, 1->10}. A symbol that it leaves out stays itself. */
final class CodingReader {
    static final String NUMBER = "[-+\u2212]?(?:(?:0|[1-9]\\d*)(?:\\.\\d+)?|\\.\\d*[2-9]\\d*)";

    private CodingReader() {}

    static Places.Place entries(Source source, int from, int to) {
        List<Entry> entries = new Outline(source, from, to).entries();
        int start = Outline.nextLine(source, from, to);
        if (entries.isEmpty()) {
            throw source.error(start, "expected a pair such as a->X");
        }
        return new Places.Place(source, start, entries);
    }

    /** The entries replace the rule's coding, unless they name only its codes: then they follow it. */
    static Definition coded(Places.Place text, Definition rule) {
        Alphabet codes = rule.coding().codes();
        boolean follows = true;
        for (Entry entry : text.entries()) {
            follows &= codes.numberOf(entry.symbol()) >= 0 && rule.symbols().numberOf(entry.symbol()) < 0;
        }
        IntList numerals = new IntList();
        Coding own = of(text.entries(), follows ? codes : rule.symbols(), numerals);
        Coding both = follows ? rule.coding().then(own) : own;
        if (both == null) {
            throw text.source()
                    .error(text.start(), "these blocks do not fit together inside the blocks of the rule's own coding");
        }
        Definition coded = rule.withCoding(both);
        if (numerals.size() == 0) {
            return coded;
        }
        return coded.withValues(coded.values()
                .and(new Values(
                        Numerals.values(new Alphabet(numerals.toArray())).numbers(), true)));
    }

    /**
     * Reads what each entry shows. {@code -1} and {@code 0.5} are numbers, unless another entry is a block that is no number.
     *
     * @param numerals gets the symbols that were written as numbers with a sign
     */
    private static List<Drawing> shown(List<Entry> entries, IntList numerals) {
        List<Drawing> blocks = new ArrayList<>();
        boolean ofNumbers = true;
        boolean signed = false;
        for (Entry entry : entries) {
            Drawing block = entry.block(Purpose.BLOCK);
            refuseStrayComma(entry, block);
            blocks.add(block);
            ofNumbers &= block.cells().length == 1 || word(entry).matches(NUMBER);
            signed |= block.cells().length > 1 && "-+\u2212".indexOf(word(entry).charAt(0)) >= 0;
        }
        for (int i = 0; i < blocks.size(); i++) {
            Entry entry = entries.get(i);
            if (ofNumbers && blocks.get(i).cells().length > 1 && isMeantAsNumber(entry, signed)) {
                blocks.set(
                        i,
                        Drawing.ofNumeral(
                                number(entry), entry.source(), blocks.get(i).start()));
            }
            blocks.get(i).addNumerals(numerals);
        }
        return blocks;
    }

    private static String word(Entry entry) {
        Source source = entry.source();
        return source.trimmed(
                entry.part().from(),
                source.trimSeparators(entry.part().from(), entry.part().to()));
    }

    /** Digits alone are cells, as in {@code 1->10}, except where they may as well be a number. */
    private static boolean isMeantAsNumber(Entry entry, boolean besideSigns) {
        String word = word(entry);
        if (!word.matches("\\d+")) {
            return true;
        }
        if ((besideSigns || entry.inDictionary())) {
            throw entry.error(UserText.quote(word) + " is ambiguous: it may be one number or several cells; write ["
                    + word + "] for the number, or \"" + word + "\" for the cells");
        }
        return false;
    }

    private static int number(Entry entry) {
        Fraction number = Fraction.parse(word(entry));
        BigInteger whole = number.numerator();
        if (word(entry).contains(".")
                || whole.bitLength() > Byte.SIZE
                || whole.intValue() < Numerals.LEAST
                || whole.intValue() > Numerals.LARGEST_PLAIN) {
            throw entry.error("a coding gives symbols, and none stands for " + UserText.quote(word(entry))
                            + "; for cells write them in \"quotes\", and for a number give " + entry.name()
                            + " a value")
                    .withHint(Hint.VALUES);
        }
        return whole.intValue();
    }

    /** Any character can be a code, so in {@code a->X,b} nothing else would show that an arrow is missing. */
    private static void refuseStrayComma(Entry entry, Drawing block) {
        Source source = entry.source();
        int to = entry.part().to();
        int comma = source.find(',', block.start(), to);
        boolean bare = !entry.inDictionary() && source.skipSpaces(entry.part().from(), to) == block.start();
        if (bare && block.shape().axes() == 1 && Outline.nextLine(source, comma, to) < to) {
            throw source.error(
                    source.skipSeparators(comma, to),
                    "expected a pair such as a->X; write a block's cells side by side");
        }
    }

    private static Coding of(List<Entry> entries, Alphabet symbols, IntList numerals) {
        Drawing[] drawings = new Drawing[symbols.size()];
        List<Drawing> shown = shown(entries, numerals);
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            int symbol = symbols.numberOf(entry.symbol());
            if (symbol < 0) {
                throw entry.error(symbols.unknown(entry.symbol()));
            }
            if (drawings[symbol] != null) {
                throw entry.error("the symbol " + entry.name() + " is renamed twice");
            }
            drawings[symbol] = shown.get(i);
        }
        IntList characters = new IntList();
        for (int symbol = 0; symbol < drawings.length; symbol++) {
            for (int character : drawings[symbol] == null
                    ? new int[] {symbols.character(symbol)}
                    : drawings[symbol].plainCharacters()) {
                characters.add(character);
            }
        }
        Alphabet codes = new Alphabet(characters.toArray());
        Entry.checkCount(
                codes.size(), entries.get(0).source(), entries.get(0).part().head());
        Cells[] blocks = new Cells[drawings.length];
        for (int symbol = 0; symbol < drawings.length; symbol++) {
            blocks[symbol] = drawings[symbol] == null
                    ? Cells.of(codes.numberOf(symbols.character(symbol)))
                    : drawings[symbol].toBlock(codes);
        }
        return new Coding(codes, blocks);
    }
}
