package org.fracgrid.internal.read.text.rule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.read.text.drawing.Drawing;

/** In a rule of letters with one axis, punctuation with no entry stays itself, as in the L-system {@code F->F+F-F}. */
final class Constants {
    // Quotes are left out, since they would rather be around a block, and '.' is the background.
    private static final String PUNCTUATION = "!#$%&()*+-:<=@\\_|~−";

    private Constants() {}

    /** Returns the constants in the blocks of some entries. */
    static IntList in(List<Entry> entries, List<Drawing> blocks) {
        IntList constants = new IntList();
        BitSet heads = new BitSet();
        for (Entry entry : entries) {
            heads.set(entry.symbol());
        }
        boolean allInBrackets = true;
        for (Drawing block : blocks) {
            int[] characters = block.plainCharacters();
            int[] cells = block.cells();
            allInBrackets &= characters[cells[0]] == '(' && characters[cells[cells.length - 1]] == ')';
            for (int character : characters) {
                if (!heads.get(character) && PUNCTUATION.indexOf(character) >= 0) {
                    constants.add(character);
                }
            }
            if (block.shape().axes() > 1) {
                return new IntList();
            }
        }
        // In a->ab|ba the bar is more likely meant to part a random rule's blocks.
        boolean onlyBars = new Alphabet(constants.toArray()).equals(new Alphabet(new int[] {'|'}));
        return allInBrackets || onlyBars || !areLetters(heads) ? new IntList() : constants;
    }

    private static boolean areLetters(BitSet heads) {
        boolean letter = false;
        for (int head = heads.nextSetBit(0); head >= 0; head = heads.nextSetBit(head + 1)) {
            if (Character.isDigit(head) && head != '0') {
                return false;
            }
            letter |= Character.isLetter(head);
        }
        return letter;
    }

    /** Gives each constant that no step has an entry for its own block in all of them. */
    static Definition added(Definition rule) {
        BitSet heads = new BitSet();
        boolean oneAxis = true;
        for (Map<Integer, Cells> step : rule.steps()) {
            for (Map.Entry<Integer, Cells> entry : step.entrySet()) {
                heads.set(rule.symbols().character(entry.getKey()));
                oneAxis &= entry.getValue().shape().axes() == 1;
            }
        }
        if (!oneAxis || !areLetters(heads)) {
            return rule;
        }
        List<Map<Integer, Cells>> steps = new ArrayList<>();
        for (Map<Integer, Cells> step : rule.steps()) {
            Map<Integer, Cells> completed = new TreeMap<>(step);
            for (int i = 0; i < PUNCTUATION.length(); i++) {
                char constant = PUNCTUATION.charAt(i);
                int symbol = rule.symbols().numberOf(constant);
                if (symbol >= 0 && !heads.get(constant)) {
                    completed.put(symbol, Cells.of(symbol));
                }
            }
            steps.add(completed);
        }
        return rule.withSteps(steps);
    }
}
