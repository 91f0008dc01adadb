package org.fracgrid.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Numbered random rules of every kind. The same number always gives the same rule, in one to three axes by turns. */
public final class RandomRules {
    private static final int[] SYMBOLS = IntStream.concat(
                    ".Xa0-#\\é─𝄞bcdefghijklmnopqrstuvwyzABCDEFGHIJKL".codePoints(), IntStream.range(0x4E00, 0x5000))
            .toArray();

    private static final int MOST_SHOWN = 200;

    private final Random random;
    private final int axes;

    private RandomRules(int number, int axes) {
        random = new Random(new SplittableRandom(number).nextLong());
        this.axes = axes;
    }

    private static RandomRules numbered(int number) {
        return new RandomRules(number, 1 + number % 3);
    }

    public static Sample uniform(int number) {
        return numbered(number).even(false, 0, 1);
    }

    public static Sample generator(int number, int axes) {
        return new RandomRules(number, axes).even(true, 2, 1);
    }

    /** A uniform rule in one or two axes, with 6 to 300 symbols, which is more than a byte holds. */
    public static Sample manySymbols(int number) {
        return new RandomRules(number, 2 - number % 3 / 2).even(false, new int[] {300, 6, 33, 70, 130}[number % 5], 1);
    }

    /** Blocks differ in shape, and some symbols may never grow. */
    public static Sample uneven(int number) {
        return numbered(number).typed(1, false);
    }

    /** Two or three steps in a random order, which may be finite. In a third of them all blocks have one shape. */
    public static Sample stepped(int number) {
        RandomRules rules = numbered(number);
        int steps = 2 + rules.random.nextInt(2);
        return number / 3 % 3 == 0 ? rules.even(false, 0, steps) : rules.typed(steps, false);
    }

    /** The coding is to blocks. A quarter have steps too. */
    public static Sample blockCoded(int number) {
        return numbered(number).typed(number % 4 == 0 ? 2 : 1, true);
    }

    /** Uneven, stepped and block-coded rules by turns. */
    public static Sample anyShape(int number) {
        return switch (number / 3 % 4) {
            case 0 -> stepped(number);
            case 1 -> blockCoded(number);
            default -> uneven(number);
        };
    }

    /** Uniform rules and those of any shape by turns, and now and then one with many symbols. */
    public static Sample any(int number) {
        return number % 41 == 40
                ? manySymbols(number / 41)
                : number % 2 == 0 ? uniform(number / 2) : anyShape(number / 2);
    }

    private Sample even(boolean generator, int symbols, int stepCount) {
        int[] factors = {1, 1, 1};
        int[] seedShape = {1, 1, 1};
        boolean wideSeed = random.nextInt(3) == 0;
        for (int axis = 3 - axes; axis < 3; axis++) {
            boolean flat = axis > 3 - axes && random.nextInt(10) == 0;
            factors[axis] = flat ? 1 : 2 + random.nextInt(axes == 3 ? 2 : 3);
            seedShape[axis] = wideSeed && !flat ? 1 + random.nextInt(axes == 3 ? 3 : 7) : 1;
        }
        // More than 32 symbols take a second word in a set.
        int count = symbols > 0
                ? symbols
                : axes == 1 && random.nextInt(8) == 0 ? 40 : 1 + random.nextInt(axes == 3 ? 3 : 5);
        boolean quietBackground = generator || random.nextInt(3) == 0;
        double bias = random.nextDouble();
        List<List<NaiveGrid>> steps = Stream.<List<NaiveGrid>>generate(ArrayList::new)
                .limit(stepCount)
                .toList();
        List<NaiveGrid> coding = new ArrayList<>();
        for (int symbol = 0; symbol < count; symbol++) {
            for (List<NaiveGrid> step : steps) {
                step.add(block(factors, symbol == 0 && quietBackground ? 1 : count, generator ? 0.5 : bias));
            }
            coding.add(code(symbol % MOST_SHOWN, !generator));
        }
        return sample(steps, block(seedShape, count, 0.6), coding);
    }

    private NaiveGrid block(int[] shape, int count, double lastSymbolBias) {
        return NaiveGrid.of(
                shape, (z, y, x) -> random.nextDouble() < lastSymbolBias ? count - 1 : random.nextInt(count));
    }

    private NaiveGrid code(int symbol, boolean mayRename) {
        int code = SYMBOLS[mayRename && symbol > 0 && random.nextInt(4) == 0 ? random.nextInt(10) : symbol];
        return NaiveGrid.of(new int[] {1, 1, 1}, (z, y, x) -> code);
    }

    /** Blocks fit by construction: each axis has a rule on types of its own, and a symbol is a type for each axis and a variant. */
    private Sample typed(int stepCount, boolean blockCoded) {
        int[] types = {1, 1, 1};
        int[][] seedWords = {{0}, {0}, {0}};
        for (int axis = 3 - axes; axis < 3; axis++) {
            types[axis] = 1 + random.nextInt(axes == 1 ? 4 : axes == 2 ? 3 : 2);
            seedWords[axis] = word(types[axis], 1, random.nextInt(3) == 0 ? 4 : 1);
            seedWords[axis][0] = 0;
        }
        List<int[]> triples = NaiveGrid.places(types);
        int variants = 1 + random.nextInt(triples.size() > 4 ? 1 : 3);
        List<List<NaiveGrid>> steps = new ArrayList<>();
        for (int step = 0; step < stepCount; step++) {
            steps.add(table(types, variants, 3, words -> filled(words, types, variants)));
        }
        int codes = 2 + random.nextInt(3);
        List<NaiveGrid> coding = blockCoded
                ? table(
                        types,
                        variants,
                        2,
                        words -> NaiveGrid.of(shape(words), (z, y, x) -> SYMBOLS[random.nextInt(codes)]))
                : IntStream.range(0, triples.size() * variants)
                        .mapToObj(symbol -> code(symbol, true))
                        .toList();
        return sample(steps, filled(seedWords, types, variants), coding);
    }

    /** Type 0 has at least two children on each of the rule's axes, so that the rule has them all. */
    private List<NaiveGrid> table(int[] types, int variants, int longest, Function<int[][], NaiveGrid> maker) {
        int[][][] words = new int[3][][];
        for (int axis = 0; axis < 3; axis++) {
            words[axis] = new int[types[axis]][];
            for (int type = 0; type < types[axis]; type++) {
                words[axis][type] =
                        axis < 3 - axes ? new int[1] : word(types[axis], type == 0 ? 2 : 1, axes == 3 ? 2 : longest);
            }
        }
        List<NaiveGrid> blocks = new ArrayList<>();
        for (int[] triple : NaiveGrid.places(types)) {
            for (int variant = 0; variant < variants; variant++) {
                blocks.add(maker.apply(new int[][] {words[0][triple[0]], words[1][triple[1]], words[2][triple[2]]}));
            }
        }
        return blocks;
    }

    private int[] word(int types, int shortest, int longest) {
        return random.ints(shortest + random.nextInt(longest - shortest + 1), 0, types)
                .toArray();
    }

    private NaiveGrid filled(int[][] words, int[] types, int variants) {
        return NaiveGrid.of(
                shape(words),
                (z, y, x) -> ((words[0][z] * types[1] + words[1][y]) * types[2] + words[2][x]) * variants
                        + random.nextInt(variants));
    }

    private static int[] shape(int[][] words) {
        return Arrays.stream(words).mapToInt(word -> word.length).toArray();
    }

    private Sample sample(List<List<NaiveGrid>> steps, NaiveGrid seed, List<NaiveGrid> coding) {
        int[] order = steps.size() == 1 ? new int[1] : word(steps.size(), 2, 5);
        int repeatFrom = steps.size() == 1 ? 0 : random.nextInt(order.length + 1);
        return new Sample(random, axes, Arrays.copyOf(SYMBOLS, coding.size()), steps, order, repeatFrom, seed, coding);
    }
}
