package org.fracgrid.internal.read.text.rule;

import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Coding;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Purpose;

/** Reads a coding such as {@code a->X, b->.} or {@code 0->1, 1->10}. A symbol that it leaves out stays itself. */
final class CodingReader {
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
    static Coding read(Places.Place text, Definition rule) {
        Alphabet codes = rule.coding().codes();
        for (Entry entry : text.entries()) {
            if (codes.numberOf(entry.symbol()) < 0 || rule.symbols().numberOf(entry.symbol()) >= 0) {
                return of(text.entries(), rule.symbols());
            }
        }
        Coding both = rule.coding().then(of(text.entries(), codes));
        if (both == null) {
            throw text.source()
                    .error(text.start(), "these blocks do not fit together inside the blocks of the rule's own coding");
        }
        return both;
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

    private static Coding of(List<Entry> entries, Alphabet symbols) {
        Drawing[] drawings = new Drawing[symbols.size()];
        for (Entry entry : entries) {
            int symbol = symbols.numberOf(entry.symbol());
            if (symbol < 0) {
                throw entry.error(symbols.unknown(entry.symbol()));
            }
            if (drawings[symbol] != null) {
                throw entry.error("the symbol " + entry.name() + " is renamed twice");
            }
            drawings[symbol] = entry.block(Purpose.BLOCK);
            refuseStrayComma(entry, drawings[symbol]);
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
