package org.fracgrid.internal.read.text.rule;

import java.util.List;
import org.fracgrid.internal.read.text.Source;
import org.jspecify.annotations.Nullable;

/** The arrows that a text uses. {@code |} and {@code →} are symbols too, so the first entry decides for all. */
final class Arrows {
    static final Arrows PLAIN = new Arrows("->", "=>");
    static final Arrows BARRED = new Arrows("|->");
    static final Arrows LONG = new Arrows("-->", "--->", "==>", "|-->", "−>", "–>", "—>");
    // U+F522 is Mathematica's own character for \[Rule].
    static final Arrows DRAWN = new Arrows(
            "→",
            "↦",
            "⟶",
            "⟼",
            "⇒",
            "\\mapsto",
            "\\longmapsto",
            "\\rightarrow",
            "\\longrightarrow",
            "\\to",
            "\\[Rule]",
            "\uf522");
    static final Arrows EQUALS = new Arrows("=");

    private final String[] spellings;

    private Arrows(String... spellings) {
        this.spellings = spellings;
    }

    /** Returns the arrow that follows the first symbol of a line, if there is one. */
    static @Nullable Arrows afterFirstSymbol(Source source, int first, int end) {
        int next = source.skipSpaces(source.after(first), end);
        for (Arrows arrows : List.of(PLAIN, BARRED, LONG, DRAWN, EQUALS)) {
            if (arrows.end(source, next) > 0) {
                return arrows;
            }
        }
        return null;
    }

    /** Returns the offset after an arrow of any spelling, or -1 if none starts here. */
    static int endOfAny(Source source, int offset) {
        int end = -1;
        for (Arrows arrows : List.of(PLAIN, BARRED, LONG, DRAWN)) {
            end = Math.max(end, arrows.end(source, offset));
        }
        return end;
    }

    /** Returns the offset after the arrow, or -1 if none starts here. */
    int end(Source source, int offset) {
        for (String spelling : spellings) {
            if (source.text.startsWith(spelling, offset)) {
                return offset + spelling.length();
            }
        }
        return -1;
    }

    /** Returns where the first arrow starts, or -1. */
    int find(Source source, int from, int to) {
        for (int offset = from; offset < to; offset++) {
            char next = source.text.charAt(offset);
            if ((next == '-' || next == '=' || next == '\\' || next >= '|') && end(source, offset) > 0) {
                return offset;
            }
        }
        return -1;
    }
}
