package org.fracgrid.internal.read.text.rule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Fault;
import org.fracgrid.internal.grid.rule.Order;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.Values;
import org.fracgrid.internal.read.algebra.PowerSeries;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Purpose;
import org.fracgrid.internal.read.text.rule.Outline.Keyword;
import org.fracgrid.internal.read.text.rule.Places.Place;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Makes a checked {@link Rule} of any text that names or describes one. */
public final class RuleReader {
    /** An unchecked rule, and where its steps, seed and coding were written. */
    private record Draft(
            Definition definition,
            List<Place> steps,
            @Nullable Place seed,
            @Nullable Place coding) {
        Draft(Definition definition, Place step) {
            this(definition, Collections.nCopies(definition.steps().size(), step), null, null);
        }
    }

    /** What a rule starts with if a matrix follows. */
    public static final String KRON = "kron:";

    private final Source source;
    private final Map<String, String> files;
    // Whether this is the only step, so that no other can give a symbol its block.
    private final boolean alone;

    private RuleReader(Source source, Map<String, String> files, boolean alone) {
        this.source = source;
        this.files = files;
        this.alone = alone;
    }

    public static Rule read(Source source) {
        return read(source, Map.of(), null, null, null);
    }

    /**
     * Reads a rule with further choices.
     *
     * @param files the texts of the files that the rule or its steps may name
     * @param order replaces the text's own before the steps are checked against it
     * @param seed does the same
     * @param coding does the same, before the symbols that show are counted
     */
    public static Rule read(
            Source source,
            Map<String, String> files,
            @Nullable Source order,
            @Nullable Drawing seed,
            @Nullable Source coding) {
        try {
            Draft draft = new RuleReader(source, files, true).draft();
            Definition rule = Blocks.withBackground(draft.definition);
            Places places = new Places(rule.symbols(), draft.steps.get(0));
            for (int step = 0; step < draft.steps.size(); step++) {
                places.put(step, draft.steps.get(step));
            }
            places.put(Fault.SEED, draft.seed == null ? draft.steps.get(0) : draft.seed);
            places.put(Fault.CODING, draft.coding == null ? draft.steps.get(0) : draft.coding);
            if (seed != null) {
                rule = rule.withSeed(seed.toBlock(rule.symbols()));
                places.put(Fault.SEED, new Place(seed.source(), seed.start(), List.of()));
            }
            if (coding != null) {
                Place entries = codingEntries(coding);
                rule = CodingReader.coded(entries, rule);
                places.put(Fault.CODING, entries);
            }
            return new Rule(order == null ? rule : ordered(rule, order), places);
        } catch (InvalidInputException e) {
            throw TrailingComment.insteadOf(e, source);
        }
    }

    public static Rule withSeed(Rule rule, Drawing seed) {
        return checked(
                rule.definition().withSeed(seed.toBlock(rule.symbols())),
                new Place(seed.source(), seed.start(), List.of()));
    }

    /** The text may be that of a file, with comments and the keyword {@code coding:}. */
    public static Rule withCoding(Rule rule, Source source) {
        try {
            return coded(rule, source);
        } catch (InvalidInputException asLines) {
            // Pairs of single symbols may be broken into lines anywhere.
            try {
                Rule coded = coded(rule, source.onOneLine());
                if (coded.definition().coding().isToCells()) {
                    return coded;
                }
            } catch (InvalidInputException asOneLine) {
                asLines.addSuppressed(asOneLine);
            }
            throw asLines;
        }
    }

    private static Rule coded(Rule rule, Source source) {
        Place coding = codingEntries(source);
        return checked(CodingReader.coded(coding, rule.definition()), coding);
    }

    private static Place codingEntries(Source source) {
        int first = Outline.nextLine(source, 0, source.length());
        int from = source.text.regionMatches(true, first, "coding:", 0, "coding:".length())
                ? first + "coding:".length()
                : 0;
        return CodingReader.entries(source, from, source.length());
    }

    public static Rule withOrder(Rule rule, Source order) {
        return checked(ordered(rule.definition(), order), new Place(order, 0, List.of()));
    }

    private static Definition ordered(Definition rule, Source order) {
        return rule.withOrder(
                OrderReader.read(order, 0, order.length(), rule.steps().size()));
    }

    private static Rule checked(Definition rule, Place changed) {
        return new Rule(rule, new Places(rule.symbols(), changed));
    }

    private Draft draft() {
        Part whole = new Part(0, 0, source.length());
        if (files.containsKey(source.text)) {
            return file(source.text, alone);
        }
        if (WalnutReader.recognises(source)) {
            return new Draft(WalnutReader.read(source), new Place(source, 0, List.of()));
        }
        // In format 1, "then" and "order:" can be rows of a block. A text that reads that way keeps its meaning.
        if (source.text.contains("->")) {
            try {
                return new RuleReader(source, files, true).draft(List.of(whole), Keyword.SEED, Keyword.CODING);
            } catch (InvalidInputException | LimitException notFormatOne) {
                return draft(Steps.split(source), Keyword.values());
            }
        }
        return draft(Steps.split(source), Keyword.values());
    }

    private Draft draft(List<Part> steps, Keyword... keywords) {
        List<Outline> outlines = new ArrayList<>();
        List<Draft> drafts = new ArrayList<>();
        for (Part step : steps) {
            Outline outline = new Outline(source, step.from(), step.to(), keywords);
            outlines.add(outline);
            drafts.add(step(outline, step, steps.size()));
        }
        Draft joined = drafts.size() == 1 ? drafts.get(0) : inTurn(drafts, steps);
        Definition rule = joined.definition;
        Place seedPlace = joined.seed;
        Place codingPlace = joined.coding;
        Part seed = first(outlines, Keyword.SEED);
        if (seed != null) {
            Drawing drawing =
                    Entry.drawing(source, seed, rule.symbols().size() == 1 ? Purpose.ONLY_BLOCK : Purpose.BLOCK);
            rule = rule.withSeed(drawing.toBlock(rule.symbols()));
            seedPlace = new Place(source, drawing.start(), List.of());
        }
        Part coding = first(outlines, Keyword.CODING);
        if (coding != null) {
            codingPlace = CodingReader.entries(source, coding.from(), coding.to());
            rule = CodingReader.coded(codingPlace, rule);
        }
        Part order = first(outlines, Keyword.ORDER);
        if (order != null) {
            rule = rule.withOrder(OrderReader.read(
                    source, order.from(), order.to(), rule.steps().size()));
        }
        for (Keyword keyword :
                List.of(Keyword.KEEP, Keyword.SAMPLE, Keyword.SOLID, Keyword.VALUES, Keyword.CORRELATE)) {
            Part line = first(outlines, keyword);
            rule = line == null ? rule : withLine(rule, keyword, line);
        }
        return new Draft(rule, joined.steps, seedPlace, codingPlace);
    }

    private Definition withLine(Definition rule, Keyword keyword, Part line) {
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

    /** A keyword's line may stand in any step. Later steps may keep the seeds that they had as rules of their own. */
    private @Nullable Part first(List<Outline> outlines, Keyword keyword) {
        Part first = null;
        for (Outline outline : outlines) {
            Part part = outline.part(keyword);
            if (first != null && part != null && keyword != Keyword.SEED) {
                throw source.error(part.head(), "the " + keyword.word + " is given twice");
            }
            first = first == null ? part : first;
        }
        return first;
    }

    private Draft inTurn(List<Draft> drafts, List<Part> steps) {
        List<Definition> rules = new ArrayList<>();
        List<Place> places = new ArrayList<>();
        for (int step = 0; step < drafts.size(); step++) {
            Definition rule = drafts.get(step).definition;
            String unfit = rule.unfitForStep();
            if (unfit != null || !rule.order().equals(Order.inTurn(rule.steps().size()))) {
                throw source.error(
                        Outline.nextLine(
                                source, steps.get(step).from(), steps.get(step).to()),
                        "step " + (step + 1) + " has " + (unfit != null ? unfit : "an order")
                                + " of its own, but only the whole rule can have one");
            }
            rules.add(rule);
            places.addAll(drafts.get(step).steps);
        }
        return new Draft(Definition.inTurn(rules), places, drafts.get(0).seed, null);
    }

    private Draft step(Outline outline, Part step, int steps) {
        boolean only = alone && steps == 1;
        Part body = outline.body();
        if (body == null) {
            List<Entry> entries = outline.entries();
            if (entries.isEmpty()) {
                throw source.error(
                        step.head(), steps == 1 ? "there is no rule here" : "'then' needs a rule on each side");
            }
            return new Draft(
                    Blocks.ofEntries(entries, only),
                    new Place(source, entries.get(0).part().head(), entries));
        }
        String text = source.trimmed(body.from(), body.to());
        if (files.containsKey(text)) {
            return file(text, only);
        }
        return new Draft(definition(body, text), new Place(source, body.head(), List.of()));
    }

    private Definition kron(Part body, String text) {
        String name = text.substring(KRON.length()).strip();
        if (!files.containsKey(name)) {
            return Blocks.ofMatrix(source, body.head() + KRON.length(), body.to());
        }
        Source file = source.another(requireNonNull(files.get(name)), UserText.quote(name));
        return Blocks.ofMatrix(file, 0, file.length());
    }

    private Draft file(String name, boolean only) {
        Source file = source.another(requireNonNull(files.get(name)), UserText.quote(name));
        try {
            return new RuleReader(file, Map.of(), only).draft();
        } catch (InvalidInputException e) {
            throw TrailingComment.insteadOf(e, file);
        }
    }

    private Definition definition(Part body, String text) {
        if (text.regionMatches(true, 0, KRON, 0, KRON.length())) {
            return kron(body, text);
        }
        if (NamedRules.contains(text)) {
            return new RuleReader(Source.file(NamedRules.ruleFile(text), text), Map.of(), true).draft().definition;
        }
        if (text.length() > 2 && PowerSeries.looksLike(text)) {
            return series(text, source.line(body.head()));
        }
        if (NamedRules.looksLikeName(text)) {
            InvalidInputException unknown = NamedRules.unknown(text, true);
            throw source.isFile() ? source.error(body.head(), String.valueOf(unknown.getMessage())) : unknown;
        }
        return Blocks.ofGenerator(source, body);
    }

    private Definition series(String text, int line) {
        try {
            return PowerSeries.read(
                    text,
                    source.isFile() ? source.name() + ", line " + line : "rule " + UserText.quote(text),
                    Budget.STANDARD);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(String.valueOf(e.getMessage()), line, 0);
        }
    }

    /** Returns the codes that a text such as {@code ab} or {@code a,b} names. */
    public static BitSet codeSet(Source source, Alphabet codes) {
        return codeSet(source, 0, source.length(), codes);
    }

    private static BitSet codeSet(Source source, int from, int to, Alphabet codes) {
        BitSet set = new BitSet();
        for (int offset = source.skipSeparators(from, to);
                offset < to;
                offset = source.skipSeparators(source.after(offset), to)) {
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
