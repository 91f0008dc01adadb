package org.fracgrid.internal.read.text.rule;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Fault;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.Values;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.Wrapper;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Drawings;
import org.fracgrid.internal.read.text.rule.Outline.Keyword;
import org.fracgrid.internal.read.text.rule.Places.Place;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Numbers;
import org.jspecify.annotations.Nullable;

/** Reads what is said about a rule beside its blocks, in an option or on a keyword's line. */
public final class Amendments {
    private static final String CODING = "coding:";

    private Amendments() {}

    /** Returns a rule with another order, seed or coding. */
    public static Rule amended(Rule rule, @Nullable Source order, @Nullable Source seed, @Nullable Source coding) {
        Source changed = requireNonNull(order != null ? order : seed != null ? seed : coding);
        Places places = new Places(rule.symbols(), new Place(changed, 0, List.of()));
        return new Rule(
                applied(rule.definition(), new RuleOptions(Map.of(), order, seed, coding, Budget.STANDARD), places),
                places);
    }

    /** Also notes where each was written. */
    static Definition applied(Definition rule, RuleOptions options, Places places) {
        Definition changed = rule;
        Source seed = options.seed();
        if (seed != null) {
            Numerals.refuseSpelled(seed, 0, seed.length(), rule.values(), "{", ",", "}");
            Drawing cells = Drawings.inline(seed, Limit.BLOCK_CELLS);
            changed = changed.withSeed(cells.toBlock(rule.symbols()));
            places.put(Fault.SEED, new Place(seed, cells.start(), List.of()));
        }
        if (options.coding() != null) {
            changed = withCoding(changed, Wrapper.strip(options.coding()), places);
        }
        Source order = options.order();
        return order == null
                ? changed
                : changed.withOrder(
                        OrderReader.read(order, 0, order.length(), rule.steps().size()));
    }

    private static Definition withCoding(Definition rule, Source source, Places places) {
        try {
            return coded(rule, source, places);
        } catch (InvalidInputException asLines) {
            // Pairs of single symbols may be broken into lines anywhere.
            try {
                Definition coded = coded(rule, source.onOneLine(), places);
                if (coded.coding().isToCells()) {
                    return coded;
                }
            } catch (InvalidInputException asOneLine) {
                asLines.addSuppressed(asOneLine);
            }
            throw asLines;
        }
    }

    /** The text may be that of a file, with comments and the keyword. */
    private static Definition coded(Definition rule, Source source, Places places) {
        int first = Outline.nextLine(source, 0, source.length());
        int from = source.text.regionMatches(true, first, CODING, 0, CODING.length()) ? first + CODING.length() : 0;
        Place entries = CodingReader.entries(source, from, source.length());
        places.put(Fault.CODING, entries);
        return CodingReader.coded(entries, rule);
    }

    /** Reads a line that format 3 added. */
    static Definition withLine(Definition rule, Keyword keyword, Source source, Part line) {
        String text = source.trimmed(line.from(), line.to());
        try {
            if (keyword == Keyword.KEEP) {
                return rule.withKeep(Fraction.parse(text));
            }
            if (keyword == Keyword.SAMPLE) {
                return rule.withSample(Numbers.parse(text));
            }
            if (keyword == Keyword.SOLID) {
                return rule.withSolid(
                        text.isEmpty()
                                ? new BitSet()
                                : codeSet(
                                        source,
                                        line.from(),
                                        line.to(),
                                        rule.coding().codes()));
            }
            if (keyword == Keyword.VALUES) {
                Alphabet codes = rule.coding().codes();
                return rule.withValues(
                        rule.values().stating(ValuesReader.read(source, line.from(), line.to(), codes), codes));
            }
            if (!text.equals("solid")) {
                throw new InvalidInputException("expected 'correlate: solid'");
            }
            return rule.withValues(Values.written(rule.values().numbers()));
        } catch (InvalidInputException e) {
            throw e.line().isPresent()
                    ? e
                    : source.error(source.skipSpaces(line.from(), line.to()), String.valueOf(e.getMessage()));
        }
    }

    /** Returns the codes that a text such as {@code ab} or {@code a,b} names. */
    public static BitSet codeSet(Source source, Definition rule) {
        int to = source.length();
        for (int word = source.skipSeparators(0, to);
                word < to;
                word = source.skipSeparators(source.wordEnd(word, to), to)) {
            Numerals.refuseSpelled(source, word, source.wordEnd(word, to), rule.values(), "[", "][", "]");
        }
        return codeSet(source, 0, to, rule.coding().codes());
    }

    private static BitSet codeSet(Source source, int from, int to, Alphabet codes) {
        BitSet set = new BitSet();
        for (int offset = source.skipSeparators(from, to);
                offset < to;
                offset = source.skipSeparators(source.after(offset), to)) {
            if (source.text.charAt(offset) == '[' || source.text.charAt(offset) == ']') {
                continue;
            }
            int code = codes.numberOf(source.symbolAt(offset));
            if (code < 0) {
                throw source.error(offset, codes.unknown(source.symbolAt(offset)));
            }
            set.set(code);
        }
        if (set.isEmpty()) {
            throw source.error(from, "expected at least one symbol");
        }
        return set;
    }
}
