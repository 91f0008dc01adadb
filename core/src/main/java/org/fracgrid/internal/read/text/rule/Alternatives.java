package org.fracgrid.internal.read.text.rule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Choice;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.NestedLists;
import org.fracgrid.internal.read.text.drawing.Purpose;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.UserText;

/** Reads the blocks of one entry: mostly one, but a random rule has several, as in {@code a->aa (0.99) or bb (1/100)}. */
record Alternatives(List<Drawing> blocks, List<Fraction> chances) {
    private static final String OR = "or";

    static Alternatives of(Entry entry, Purpose purpose) {
        List<Part> parts = entry.inDictionary() ? List.of(entry.part()) : split(entry.source(), entry.part());
        if (parts.size() == 1) {
            return new Alternatives(List.of(entry.block(purpose)), List.of(Fraction.ONE));
        }
        Source source = entry.source();
        List<Drawing> blocks = new ArrayList<>();
        List<Fraction> chances = new ArrayList<>();
        for (Part part : parts) {
            int end = source.trimSeparators(part.from(), part.to());
            int bracket = chanceAt(source, part.from(), end);
            if (!blocks.isEmpty() && chances.isEmpty() != (bracket == end)) {
                throw source.error(
                        source.skipSeparators(part.from(), end),
                        "give a chance to each block of " + entry.name() + ", or to none");
            }
            if (bracket < end) {
                chances.add(chance(source, bracket + 1, end - 1));
            }
            Drawing block = Entry.drawing(source, part.until(bracket), purpose);
            if (!blocks.isEmpty() && !block.shape().sameAs(blocks.get(0).shape())) {
                throw source.error(
                        block.start(),
                        "the blocks of " + entry.name() + " must have one shape, but this one is " + block.shape()
                                + " and the first is " + blocks.get(0).shape());
            }
            blocks.add(block);
        }
        Fraction sum = Fraction.ZERO;
        for (Fraction chance : chances) {
            sum = sum.add(chance);
        }
        if (!chances.isEmpty() && !sum.equals(Fraction.ONE)) {
            throw entry.error("the chances of " + entry.name() + " must add up to 1, but add up to "
                    + UserText.quote(sum.toString()));
        }
        return new Alternatives(
                blocks,
                chances.isEmpty() ? Collections.nCopies(blocks.size(), Fraction.of(1, blocks.size())) : chances);
    }

    /** The advice follows the refusal of an unknown symbol. */
    List<Choice> toChoices(Alphabet symbols, String advice) {
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            choices.add(new Choice(blocks.get(i).toBlock(symbols, advice), chances.get(i)));
        }
        return choices;
    }

    /** Cuts at each word {@code or} that cannot be cells. */
    private static List<Part> split(Source source, Part whole) {
        List<Part> parts = new ArrayList<>();
        Part part = whole;
        int to = whole.to();
        for (int line = Outline.nextLine(source, whole.from(), to); line < to; ) {
            int end = source.lineEnd(line, to);
            for (int word = line; word < end; word = source.skipSeparators(source.wordEnd(word, end), end)) {
                if (source.wordEnd(word, end) == word + OR.length()
                        && source.text.startsWith(OR, word)
                        && Outline.nextLine(source, part.from(), to) < word
                        && !mayBeRow(source, line, word, end)) {
                    parts.add(part.until(word));
                    part = new Part(word, word + OR.length(), to);
                }
            }
            line = Outline.nextLine(source, end, to);
        }
        if (!parts.isEmpty() && Outline.nextLine(source, part.from(), to) == to) {
            throw source.error(part.head(), "'or' needs a block on each side");
        }
        parts.add(part);
        return parts;
    }

    /** In a rule with the symbols {@code o} and {@code r}, the word is a row if it stands where one does. */
    private static boolean mayBeRow(Source source, int line, int word, int end) {
        int after = source.skipSeparators(word + OR.length(), end);
        return (word == line || "/;".indexOf(source.text.charAt(source.trimEnd(line, word) - 1)) >= 0)
                && (after == end || source.text.charAt(after) == '/' || source.holds(';', word, after))
                && source.text.matches("(?s)(.*[\\s,;])?o\\s*+[-=|→↦⟶⟼⇒\\\\].*");
    }

    /** Returns the bracket that opens the chance, or the end. Brackets can be cells, so {@code F(1)} has no chance. */
    private static int chanceAt(Source source, int from, int end) {
        int open = 0;
        for (int offset = end - 1; offset > from && source.text.charAt(end - 1) == ')'; offset--) {
            open += NestedLists.nesting(source.text.charAt(offset));
            if (open == 0) {
                String inside = source.trimmed(offset + 1, end - 1);
                boolean apart = UserText.isSpace(source.text.charAt(offset - 1));
                boolean isChance = apart ? !inside.isEmpty() : inside.matches("\\d*[./]\\d+|[\\d.]+%");
                return isChance && Outline.nextLine(source, from, end) < offset ? offset : end;
            }
        }
        return end;
    }

    private static Fraction chance(Source source, int from, int to) {
        Fraction chance = ValuesReader.number(source, from, to);
        if (chance.signum() < 0 || chance.compareTo(Fraction.ONE) > 0) {
            throw source.error(from, "a chance must be from 0 to 1, not " + UserText.quote(source.trimmed(from, to)));
        }
        return chance;
    }
}
