package org.fracgrid.internal.read.infer;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Values;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.model.Fraction;

/** Gives symbols to the kinds of cell and to a draft's hidden symbols, and writes the rule. */
public final class Naming {
    private static final int FIRST_LETTER = 10;
    private static final int FIRST_CAPITAL = 36;
    private static final Pattern NUMBER = Pattern.compile("-?\\d++(?:\\.\\d++)?+(?:[eE][-+]?\\d{1,3})?");

    private Naming() {}

    /** One character keeps its name, and a number has its numeral if there is one. */
    public static int[] ofValues(List<String> values) {
        int[] symbols = new int[values.size()];
        BitSet taken = new BitSet();
        for (int kind = 0; kind < symbols.length; kind++) {
            String value = values.get(kind);
            if (value.codePointCount(0, value.length()) == 1) {
                symbols[kind] = value.codePointAt(0);
                taken.set(symbols[kind]);
            }
        }
        for (int number = Numerals.LEAST; number <= Numerals.LARGEST_PLAIN; number++) {
            int kind = values.indexOf(String.valueOf(number));
            if (kind >= 0 && !taken.get(Numerals.symbol(number))) {
                symbols[kind] = Numerals.symbol(number);
                taken.set(symbols[kind]);
            }
        }
        Arrays.setAll(symbols, kind -> symbols[kind] != 0 ? symbols[kind] : take(taken, FIRST_CAPITAL));
        return symbols;
    }

    public static boolean isNumber(String value) {
        return NUMBER.matcher(value).matches();
    }

    /** Returns the numbers of the symbols that were given to numbers. */
    public static Values numbers(List<String> values, int[] codes) {
        Map<Integer, Fraction> numbers = new HashMap<>();
        for (int kind = 0; kind < codes.length; kind++) {
            if (isNumber(values.get(kind))) {
                numbers.put(codes[kind], Fraction.of(new BigDecimal(values.get(kind))));
            }
        }
        return Values.written(numbers);
    }

    private static int take(BitSet taken, int firstNumeral) {
        int number = firstNumeral;
        while (taken.get(Numerals.symbol(number))) {
            number++;
        }
        taken.set(Numerals.symbol(number));
        return Numerals.symbol(number);
    }

    /** The background is {@code .}: a colour that grows only into itself, or else the lightest. One other colour is {@code X}. */
    public static int[] ofColours(int[] colours, Draft draft) {
        int[] shown = Arrays.stream(draft.shows()).distinct().toArray();
        int background = Arrays.stream(shown)
                .boxed()
                .max(Comparator.comparingDouble((Integer kind) -> shareThatStays(draft, kind))
                        .thenComparingInt(kind -> lightness(colours[kind])))
                .orElseThrow();
        int[] symbols = new int[colours.length];
        symbols[background] = '.';
        BitSet taken = new BitSet();
        for (int kind : shown) {
            if (kind != background) {
                symbols[kind] = shown.length == 2 ? 'X' : take(taken, 1);
            }
        }
        taken.set('X');
        Arrays.setAll(symbols, kind -> symbols[kind] != 0 ? symbols[kind] : take(taken, FIRST_CAPITAL));
        return symbols;
    }

    /** Returns the share of a kind's symbols that grow into nothing but that kind. */
    private static double shareThatStays(Draft draft, int kind) {
        int[] shows = draft.shows();
        return IntStream.range(0, shows.length)
                .filter(symbol -> shows[symbol] == kind)
                .map(symbol -> draft.reachedFrom(symbol).stream().allMatch(child -> shows[child] == kind) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private static int lightness(int colour) {
        return 3 * ((colour >> 16) & 0xFF) + 6 * ((colour >> 8) & 0xFF) + (colour & 0xFF);
    }

    /** Writes a rule file, given the symbol that each kind of cell shows as. */
    public static String ruleFile(Draft draft, int[] codes) {
        BitSet taken = new BitSet();
        Arrays.stream(codes).forEach(taken::set);
        boolean hides = draft.hidesSymbols();
        int[] names = new int[draft.symbols()];
        Arrays.setAll(names, symbol -> hides ? take(taken, FIRST_LETTER) : codes[draft.shows()[symbol]]);
        StringJoiner coding = new StringJoiner(", ", "coding: ", "\n");
        StringBuilder entries = new StringBuilder();
        for (int symbol = 0; symbol < names.length; symbol++) {
            String name = Character.toString(names[symbol]);
            coding.add(name + "->" + Character.toString(codes[draft.shows()[symbol]]));
            entries.append(name + " -> " + block(draft.shapeOf(symbol), draft.blocks()[symbol], names) + "\n");
        }
        return "seed: " + block(draft.seedShape(), draft.seed(), names) + "\n" + (hides ? coding : "") + entries;
    }

    private static String block(Shape shape, int[] cells, int[] names) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells.length; cell++) {
            if (cell > 0 && cell % shape.columns() == 0) {
                text.append(cell % shape.stride(0) == 0 ? "//" : "/");
            }
            text.appendCodePoint(names[cells[cell]]);
        }
        return text.toString();
    }
}
