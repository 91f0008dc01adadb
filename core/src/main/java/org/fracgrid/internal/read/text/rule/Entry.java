package org.fracgrid.internal.read.text.rule;

import java.util.List;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.CellWords;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Drawings;
import org.fracgrid.internal.read.text.drawing.NestedLists;
import org.fracgrid.internal.read.text.drawing.Purpose;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;

/**
 * A symbol and the text of its block, in a step or a coding.
 *
 * @param inDictionary whether the block is a value in a program's dictionary
 */
record Entry(Source source, Part part, int symbol, boolean inDictionary) {
    static Entry of(Source source, Part part, int symbol, boolean inDictionary) {
        int offset = part.from();
        while (offset < part.to() && "[]{}\"".indexOf(source.text.charAt(offset)) >= 0) {
            offset++;
        }
        boolean empty = Outline.nextLine(source, offset, part.to()) == part.to()
                || (inDictionary && List.of("''", "()").contains(source.trimmed(part.from(), part.to())));
        if (empty) {
            throw source.error(
                    part.head(),
                    "the block of " + UserText.quote(Character.toString(symbol))
                            + " is empty; expected cells, since a rule cannot erase a symbol");
        }
        return new Entry(source, part, symbol, inDictionary);
    }

    /** Returns the symbol that a head names: itself, or that of a number with or without Walnut's brackets. */
    static int symbol(Source source, int from, int to) {
        int brackets = to - from > 2 && source.text.charAt(from) == '[' ? 1 : 0;
        return source.after(from) == to
                ? source.symbolAt(from)
                : CellWords.symbol(source, from + brackets, to - brackets);
    }

    /** Returns whether the head is a number of several characters, such as {@code -1} or {@code [10]}. */
    boolean isNumeral() {
        int first = part.head() + (inDictionary && NestedLists.isQuote(source.text.charAt(part.head())) ? 1 : 0);
        return (symbol < '0' || symbol > '9')
                && (source.text.codePointAt(first) != symbol
                        || (symbol == '-' && source.text.startsWith("1", first + 1)));
    }

    static void checkCount(int entries, Source source, int head) {
        if (entries > Limit.HIDDEN_SYMBOLS.max()) {
            Limit.HIDDEN_SYMBOLS.check(entries, source.place(head) + ": this entry");
        }
    }

    /** Reads a block, a generator or a seed. */
    static Drawing drawing(Source source, Part part, Purpose purpose) {
        // Case is forgiven only below an arrow: on its line, a stray letter is more likely an undefined symbol.
        boolean below = source.skipSeparators(part.from(), part.to()) >= source.lineEnd(part.from(), part.to());
        Drawing drawing = Drawings.drawn(source, part.from(), part.to(), Limit.BLOCK_CELLS, purpose, below);
        drawing.refuseLooseSpacing(part.to());
        return drawing;
    }

    Drawing block(Purpose purpose) {
        return inDictionary ? Drawings.value(source, part.from(), part.to()) : drawing(source, part, purpose);
    }

    InvalidInputException error(String cause) {
        return source.error(part.head(), cause);
    }

    String name() {
        return UserText.quote(Character.toString(symbol));
    }
}
