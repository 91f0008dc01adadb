package org.fracgrid.internal.read.text.rule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Fault;
import org.fracgrid.internal.grid.rule.Order;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.read.algebra.PowerSeries;
import org.fracgrid.internal.read.derive.Where;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.Wrapper;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Drawings;
import org.fracgrid.internal.read.text.drawing.Purpose;
import org.fracgrid.internal.read.text.rule.Outline.Keyword;
import org.fracgrid.internal.read.text.rule.Places.Place;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Makes a checked {@link Rule} of any text that names or describes one. */
public final class RuleReader {
    /** An unchecked rule, and where its steps, seed and coding were written. */
    private record Draft(
            Definition definition,
            List<Place> steps,
            @Nullable Place seed,
            @Nullable Place coding,
            @Nullable Condition where) {
        Draft(Definition definition, Place step) {
            this(definition, Collections.nCopies(definition.steps().size(), step), null, null, null);
        }
    }

    private record Condition(Source source, Part line) {}

    /** What a rule starts with if a matrix follows. */
    public static final String KRON = "kron:";

    private final Source source;
    private final Map<String, String> files;
    private final Budget budget;
    // Whether this is the only step, so that no other can give a symbol its block.
    private final boolean alone;

    private RuleReader(Source source, Map<String, String> files, Budget budget, boolean alone) {
        this.budget = budget;
        this.source = source;
        this.files = files;
        this.alone = alone;
    }

    public static Rule read(Source source, RuleOptions options) {
        try {
            Draft draft = new RuleReader(source, options.files(), options.budget(), true).draft();
            Definition rule = Blocks.withBackground(Constants.added(draft.definition));
            Places places = new Places(rule.symbols(), draft.steps.get(0));
            for (int step = 0; step < draft.steps.size(); step++) {
                places.put(step, draft.steps.get(step));
            }
            places.put(Fault.SEED, draft.seed == null ? draft.steps.get(0) : draft.seed);
            places.put(Fault.CODING, draft.coding == null ? draft.steps.get(0) : draft.coding);
            Rule checked = new Rule(Amendments.applied(rule, options, places), places);
            Condition where = draft.where;
            return where == null
                    ? checked
                    : new Rule(Where.of(checked, where.source, where.line.from(), where.line.to(), options.budget()));
        } catch (InvalidInputException e) {
            throw TrailingComment.insteadOf(e, source);
        }
    }

    private Draft draft() {
        if (files.containsKey(source.text)) {
            return file(source.text, alone);
        }
        if (WalnutReader.recognises(source)) {
            return new Draft(WalnutReader.read(source), new Place(source, 0, List.of()));
        }
        return new RuleReader(Dialects.plain(source), files, budget, alone).plainDraft();
    }

    private Draft plainDraft() {
        Part whole = new Part(0, 0, source.length());
        // In format 1, "then" and "order:" can be rows of a block. A text that reads that way keeps its meaning.
        if (source.text.contains("->")) {
            try {
                return new RuleReader(source, files, budget, true).draft(List.of(whole), Keyword.SEED, Keyword.CODING);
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
        if (seedPlace == null && !joined.steps.get(0).entries().isEmpty()) {
            rule = rule.withSeed(Blocks.usualSeed(joined.steps.get(0).entries(), rule));
        }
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
            rule = line == null ? rule : Amendments.withLine(rule, keyword, source, line);
        }
        Part where = first(outlines, Keyword.WHERE);
        if (where != null && joined.where != null) {
            throw source.error(where.head(), "the condition is given twice; join the two with 'and'");
        }
        return new Draft(
                rule,
                joined.steps,
                seedPlace,
                codingPlace,
                where == null ? joined.where : new Condition(source, where));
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
            String unfit = drafts.get(step).where != null ? "a condition" : rule.unfitForStep();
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
        return new Draft(Definition.inTurn(rules), places, drafts.get(0).seed, null, null);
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
            return Drawings.matrix(source, body.head() + KRON.length(), body.to())
                    .toDefinition();
        }
        Source file = Wrapper.strip(source.another(requireNonNull(files.get(name)), UserText.quote(name)));
        return Drawings.matrix(file, 0, file.length()).toDefinition();
    }

    private Draft file(String name, boolean only) {
        Source file = source.another(requireNonNull(files.get(name)), UserText.quote(name));
        try {
            return new RuleReader(file, Map.of(), budget, only).draft();
        } catch (InvalidInputException e) {
            throw TrailingComment.insteadOf(e, file);
        }
    }

    private Definition definition(Part body, String text) {
        if (text.regionMatches(true, 0, KRON, 0, KRON.length())) {
            return kron(body, text);
        }
        if (NamedRules.contains(text)) {
            return new RuleReader(Source.file(NamedRules.ruleFile(text, budget), text), Map.of(), budget, true)
                    .draft()
                    .definition;
        }
        if (text.length() > 2 && PowerSeries.looksLike(text)) {
            return series(text, source.line(body.head()));
        }
        if (!source.isPrintout() && NamedRules.looksLikeName(text)) {
            InvalidInputException unknown = NamedRules.unknown(text, true);
            throw source.isFile() ? source.error(body.head(), String.valueOf(unknown.getMessage())) : unknown;
        }
        return Blocks.ofGenerator(source, body);
    }

    private Definition series(String text, int line) {
        try {
            return PowerSeries.read(
                    text, source.isFile() ? source.name() + ", line " + line : "rule " + UserText.quote(text), budget);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(String.valueOf(e.getMessage()), line, 0);
        }
    }
}
