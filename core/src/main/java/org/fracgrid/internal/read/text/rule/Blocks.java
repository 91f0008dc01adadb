package org.fracgrid.internal.read.text.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Chance;
import org.fracgrid.internal.grid.rule.Choice;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Drawings;
import org.fracgrid.internal.read.text.drawing.Purpose;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;

/** Makes the definition of one step out of entries or a generator. */
final class Blocks {
    private static final String NO_ENTRY = ", since only those have an entry with a block";

    private Blocks() {}

    /** @param alone whether no other step could give a symbol its block */
    static Definition ofEntries(List<Entry> entries, boolean alone) {
        IntList characters = new IntList();
        IntList numerals = new IntList();
        List<Alternatives> offers = new ArrayList<>();
        List<Drawing> drawings = new ArrayList<>();
        for (Entry entry : entries) {
            characters.add(entry.symbol());
            if (entry.isNumeral()) {
                numerals.add(entry.symbol());
            }
            offers.add(Alternatives.of(entry, entries.size() == 1 ? Purpose.ONLY_BLOCK : Purpose.BLOCK));
            drawings.addAll(offers.get(offers.size() - 1).blocks());
        }
        int[] constants = Constants.in(entries, drawings).toArray();
        for (int constant : constants) {
            characters.add(constant);
        }
        refuseFullStop(entries, drawings, constants.length > 0);
        for (Drawing drawing : drawings) {
            drawing.addNumerals(numerals);
            for (int character : drawing.plainCharacters()) {
                if (!alone || character == '.') {
                    characters.add(character);
                }
            }
        }
        if (new Alphabet(characters.toArray()).background() < 0 && anyHolds(drawings, '0')) {
            characters.add('0');
        }
        Alphabet symbols = new Alphabet(characters.toArray());
        Entry first = entries.get(0);
        Entry.checkCount(symbols.size(), first.source(), first.part().head());
        Cells[] blocks = new Cells[symbols.size()];
        Map<Integer, List<Choice>> choices = new TreeMap<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            int symbol = symbols.numberOf(entry.symbol());
            if (blocks[symbol] != null) {
                throw entry.error("the symbol " + entry.name() + " is defined twice");
            }
            Alternatives offer = offers.get(i);
            String advice = NO_ENTRY
                    + (offer.blocks().get(0).shape().axes() == 1 ? "; if it stays itself, add %s->%s" : "")
                    + (entry.source()
                                    .holds(
                                            '|',
                                            entry.part().from(),
                                            entry.part().to())
                            ? ", and write 'or' between a random rule's blocks"
                            : "");
            blocks[symbol] = offer.blocks().get(0).toBlock(symbols, advice);
            if (offer.blocks().size() > 1) {
                choices.put(symbol, offer.toChoices(symbols, advice));
            }
        }
        Definition rule =
                withNumerals(Definition.of(symbols, blocks, Cells.of(symbols.numberOf(first.symbol()))), numerals);
        return choices.isEmpty() ? rule : rule.withChance(new Chance(List.of(choices), null, null));
    }

    /** Returns the first symbol whose block, in some step, holds another symbol; or else the first. */
    static Cells usualSeed(List<Entry> entries, Definition rule) {
        for (Entry entry : entries) {
            int symbol = rule.symbols().numberOf(entry.symbol());
            for (int step = 0; step < rule.steps().size(); step++) {
                for (Cells block : rule.blocksOf(step, symbol)) {
                    for (int cell : block.cells()) {
                        if (cell != symbol) {
                            return Cells.of(symbol);
                        }
                    }
                }
            }
        }
        return rule.seed();
    }

    private static Definition withNumerals(Definition rule, IntList numerals) {
        return numerals.size() == 0 ? rule : rule.withValues(Numerals.values(new Alphabet(numerals.toArray())));
    }

    /** A one-axis rule that is pasted from a sentence would gain its full stop as a background. */
    private static void refuseFullStop(List<Entry> entries, List<Drawing> drawings, boolean hasConstants) {
        int dots = 0;
        boolean oneAxis = true;
        for (Entry entry : entries) {
            oneAxis &= entry.symbol() != '.';
        }
        for (int i = 0; i < drawings.size(); i++) {
            int[] characters = drawings.get(i).plainCharacters();
            oneAxis &= drawings.get(i).shape().axes() == 1;
            for (int cell = 0; oneAxis && cell < drawings.get(i).cells().length; cell++) {
                dots += characters[drawings.get(i).cells()[cell]] == '.' ? 1 : 0;
            }
        }
        Drawing last = drawings.get(drawings.size() - 1);
        int cells = last.cells().length;
        if (oneAxis
                && (entries.size() > 1 || hasConstants)
                && dots == 1
                && cells > 1
                && last.plainCharacters()[last.cells()[cells - 1]] == '.') {
            throw entries.get(entries.size() - 1)
                    .error(
                            "the '.' at the end is ambiguous: it may be a full stop or a symbol; remove it, or give it an entry such as .->.");
        }
    }

    private static boolean anyHolds(List<Drawing> drawings, int symbol) {
        for (Drawing drawing : drawings) {
            if (new Alphabet(drawing.plainCharacters()).numberOf(symbol) >= 0) {
                return true;
            }
        }
        return false;
    }

    static Definition ofGenerator(Source source, Part text) {
        try {
            return generator(source, text);
        } catch (InvalidInputException e) {
            if (e.hint().isPresent() || !isMatrix(source, text)) {
                throw e;
            }
            throw new InvalidInputException(
                    e.getMessage() + "; for the Kronecker power of this matrix, write kron: before "
                            + (source.isFile() ? "it or its file's name" : "it"),
                    e.line().orElse(0),
                    e.column().orElse(0));
        }
    }

    private static boolean isMatrix(Source source, Part text) {
        try {
            return Drawings.matrix(source, text.from(), text.to()).entries().size() > 1;
        } catch (InvalidInputException | LimitException e) {
            return false;
        }
    }

    private static Definition generator(Source source, Part text) {
        Drawing drawing = generatorDrawing(source, text);
        Alphabet symbols = generatorSymbols(drawing);
        Drawing anyCase =
                new Drawing(drawing.shape(), drawing.cells(), drawing.tokens(), source, true, drawing.start());
        Definition generator = symbols.size() > 2 ? null : Definition.ofGenerator(symbols, anyCase.toBlock(symbols));
        if (generator == null || drawing.shape().cells() == 1) {
            throw noGenerator(source, drawing.start());
        }
        IntList numerals = new IntList();
        drawing.addNumerals(numerals);
        return withNumerals(generator, numerals);
    }

    /** A typed text of many letters, such as a path, is no generator, whatever is wrong with its rows. */
    private static Drawing generatorDrawing(Source source, Part text) {
        try {
            return Entry.drawing(source, text, Purpose.GENERATOR);
        } catch (InvalidInputException e) {
            String typed = source.trimmed(text.from(), text.to());
            boolean wordy = !source.isFile()
                    && !typed.contains("[")
                    && typed.chars().filter(Character::isLetter).distinct().count() > 2;
            throw wordy ? noGenerator(source, text.head()) : e;
        }
    }

    private static InvalidInputException noGenerator(Source source, int offset) {
        return source.error(
                offset,
                (source.isFile() ? "" : "this is no catalogue name, file or full rule (a->ab,b->ba), and ")
                        + "a generator is a block of exactly two symbols, of which one is the background '.' or '0', or of one solid symbol"
                        + (source.text.startsWith("# ", offset)
                                ? " (a comment starts with //, since # is a symbol)"
                                : ""));
    }

    /** A drawn generator may mix {@code x} and {@code X}; the first one stands for both. */
    private static Alphabet generatorSymbols(Drawing drawing) {
        int[] characters = drawing.plainCharacters();
        for (int later = 1; drawing.source().isFile() && characters.length == 3 && later < 3; later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                if (Character.toUpperCase(characters[earlier]) == Character.toUpperCase(characters[later])) {
                    characters[later] = characters[earlier];
                }
            }
        }
        return new Alphabet(characters);
    }

    /** Gives the background a block of background in each step where it has none. */
    static Definition withBackground(Definition rule) {
        int background = rule.symbols().background();
        List<Map<Integer, Cells>> steps = new ArrayList<>();
        for (Map<Integer, Cells> step : rule.steps()) {
            Map<Integer, Cells> completed = new TreeMap<>(step);
            if (background >= 0 && !step.containsKey(background)) {
                Shape shape = backgroundShape(step, background);
                short[] cells = new short[shape.cells()];
                Arrays.fill(cells, (short) background);
                completed.put(background, new Cells(shape, cells));
            }
            steps.add(completed);
        }
        return rule.withSteps(steps);
    }

    /** On each axis: the length that all blocks have, or else that of a neighbour's block, which it must fit, or else 1. */
    private static Shape backgroundShape(Map<Integer, Cells> step, int background) {
        int[] lengths = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            Set<Integer> all = new HashSet<>();
            for (Cells block : step.values()) {
                all.add(block.shape().along(axis));
            }
            lengths[axis] = all.size() == 1 ? all.iterator().next() : neighboursLength(step, background, axis);
        }
        Limit.BLOCK_CELLS.check((long) lengths[0] * lengths[1] * lengths[2], "the background's block");
        return Shape.of(lengths);
    }

    private static int neighboursLength(Map<Integer, Cells> step, int background, int axis) {
        for (Cells block : step.values()) {
            BitSet slicesWithBackground = new BitSet();
            for (int cell = 0; cell < block.cells().length; cell++) {
                if (block.at(cell) == background) {
                    slicesWithBackground.set(block.shape().coordinate(cell, axis));
                }
            }
            for (int cell = 0; cell < block.cells().length; cell++) {
                Cells neighbours = step.get(block.at(cell));
                if (neighbours != null && slicesWithBackground.get(block.shape().coordinate(cell, axis))) {
                    return neighbours.shape().along(axis);
                }
            }
        }
        return 1;
    }
}
