package org.fracgrid.internal.grid.rule;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.automaton.Refiner;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.model.Limit;

/**
 * Makes a rule out of a way to grow. A <em>state</em> is a tuple of ints that has a block of states. Those that a seed reaches are
 * the symbols.
 */
public abstract class Closure {
    public static final Work WORK = new Work("deriving the rule", 3e9, 256);

    private static final int STEPS_PER_STATE = 15;
    private static final int STEPS_PER_INT = 3;
    // Latin letters come first, so that a small rule is easy to read. The long runs of letters have no other spellings.
    private static final String FIRST_NAMES = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int[][] MORE_NAMES = {{0x100, 0x24F}, {0x3400, 0x4DB5}, {0x4E00, 0x9FCC}, {0xAC00, 0xD7A3}};

    private final TupleTable states = new TupleTable();
    private final List<Cells> blocks = new ArrayList<>();
    private final String what;
    protected final Meter meter;

    /** The text names the rule in a refusal. */
    protected Closure(String what, Meter meter) {
        this.what = what;
        this.meter = meter;
    }

    /** Returns a state's block, whose cells come from {@link #number}. */
    protected abstract Cells blockOf(int[] state);

    /** Returns a state's number, from 0 in the order of first sight. The array may be used again. */
    protected final int number(int... state) {
        meter.spend(STEPS_PER_STATE + (long) STEPS_PER_INT * state.length);
        int number = meter.intern(states, state);
        Limit.HIDDEN_SYMBOLS.check(number + 1L, what);
        return number;
    }

    protected final int[] state(int number) {
        return states.get(number);
    }

    /** Returns the blocks of the states numbered so far, and of all that they reach. */
    protected final Cells[] close() {
        while (blocks.size() < states.size()) {
            Cells block = blockOf(states.get(blocks.size()));
            blocks.add(block);
            meter.hold((double) Short.BYTES * block.cells().length);
        }
        return blocks.toArray(new Cells[0]);
    }

    /** A closure whose states each show as one character. */
    public abstract static class Shown extends Closure {
        protected Shown(String what, Meter meter) {
            super(what, meter);
        }

        protected abstract int character(int[] state);

        /** Returns the rule that grows from a block of numbered states. States with the same future are one symbol. */
        protected final Definition definition(Cells seed) {
            Cells[] blocks = close();
            int[] characters = new int[blocks.length];
            for (int state = 0; state < blocks.length; state++) {
                characters[state] = character(state(state));
            }
            int[] classes = Merging.classes(blocks, characters, meter);
            int[] firsts = Refiner.firstMembers(classes);
            int[] shown = new int[firsts.length];
            for (int merged = 0; merged < shown.length; merged++) {
                shown[merged] = characters[firsts[merged]];
            }
            int[] names = names(shown);
            Alphabet symbols = new Alphabet(names);
            int[] symbolOf = new int[blocks.length];
            for (int state = 0; state < blocks.length; state++) {
                symbolOf[state] = symbols.numberOf(names[classes[state]]);
            }
            Cells[] named = new Cells[firsts.length];
            int[] coding = new int[firsts.length];
            for (int first : firsts) {
                named[symbolOf[first]] = blocks[first].renamed(symbolOf);
                coding[symbolOf[first]] = characters[first];
            }
            return Definition.of(symbols, named, seed.renamed(symbolOf)).withCoding(Coding.toCharacters(coding));
        }
    }

    /**
     * Symbols that all show differently need no coding. Otherwise they get letters that do not show, so that a further coding
     * can tell which of the two alphabets it names.
     */
    private static int[] names(int[] shown) {
        Alphabet codes = new Alphabet(shown);
        if (codes.size() == shown.length) {
            return shown;
        }
        int[] names = new int[shown.length];
        for (int symbol = 0, place = 0; symbol < names.length; place++) {
            if (codes.numberOf(letter(place)) < 0) {
                names[symbol++] = letter(place);
            }
        }
        return names;
    }

    private static int letter(int place) {
        int rest = place - FIRST_NAMES.length();
        for (int run = 0; rest >= 0; run++) {
            if (MORE_NAMES[run][0] + rest <= MORE_NAMES[run][1]) {
                return MORE_NAMES[run][0] + rest;
            }
            rest -= MORE_NAMES[run][1] - MORE_NAMES[run][0] + 1;
        }
        return FIRST_NAMES.charAt(place);
    }
}
