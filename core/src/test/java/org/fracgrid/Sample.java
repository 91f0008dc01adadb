package org.fracgrid;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/** A random rule that shares no code with the library: it writes itself as text, and builds its grids cell by cell. */
final class Sample {
    private static final String SYMBOLS = ".Xa0-#\\é─𝄞bcdefghijklmnopqrstuvwyzABCDEFGHIJKL";

    final Random random;
    final int axes;
    final int[] factors = {1, 1, 1};
    final Fractal fractal;
    private final List<NaiveGrid> blocks = new ArrayList<>();
    private final int[] symbols;
    private final int[] coding;
    private final NaiveGrid seed;

    private Sample(int number, int axes, boolean generator) {
        random = new Random(new SplittableRandom(number).nextLong());
        this.axes = axes;
        int[] seedShape = {1, 1, 1};
        boolean wideSeed = random.nextInt(3) == 0;
        for (int axis = 3 - axes; axis < 3; axis++) {
            boolean flat = axis > 3 - axes && random.nextInt(10) == 0;
            factors[axis] = flat ? 1 : 2 + random.nextInt(axes == 3 ? 2 : 3);
            seedShape[axis] = wideSeed && !flat ? 1 + random.nextInt(axes == 3 ? 3 : 7) : 1;
        }
        // More than 32 symbols take a second word in a set.
        int count = generator ? 2 : axes == 1 && random.nextInt(8) == 0 ? 40 : 1 + random.nextInt(axes == 3 ? 3 : 5);
        symbols = SYMBOLS.codePoints().limit(count).toArray();
        coding = symbols.clone();
        boolean quietBackground = generator || random.nextInt(3) == 0;
        double bias = random.nextDouble();
        for (int symbol = 0; symbol < count; symbol++) {
            blocks.add(randomBlock(factors, symbol == 0 && quietBackground ? 1 : count, generator ? 0.5 : bias));
            if (!generator && symbol > 0 && random.nextInt(4) == 0) {
                coding[symbol] = SYMBOLS.codePoints().toArray()[random.nextInt(10)];
            }
        }
        seed = randomBlock(seedShape, count, 0.6);
        fractal = Fractal.parse(list(
                        symbol -> blocks.get(symbol).map(cell -> symbols[cell]).inline()))
                .withSeed(seed.map(cell -> symbols[cell]).inline())
                .withCoding(list(symbol -> Character.toString(coding[symbol])));
    }

    static Sample of(int number) {
        return new Sample(number, 1 + number % 3, false);
    }

    static Sample generator(int number, int axes) {
        return new Sample(number, axes, true);
    }

    /** Runs a law on numbered samples, and names the one that breaks it. */
    static void forEach(int count, Consumer<Sample> law) {
        forEach(count, Sample::of, law);
    }

    static void forEach(int count, IntFunction<Sample> maker, Consumer<Sample> law) {
        for (int number = 0; number < count; number++) {
            Sample sample = maker.apply(number);
            try {
                law.accept(sample);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("sample " + number + ":\n" + sample.fractal + e.getMessage(), e);
            }
        }
    }

    private NaiveGrid randomBlock(int[] shape, int count, double lastSymbolBias) {
        return NaiveGrid.of(
                shape, (z, y, x) -> random.nextDouble() < lastSymbolBias ? count - 1 : random.nextInt(count));
    }

    private String list(IntFunction<String> target) {
        return IntStream.range(0, symbols.length)
                .mapToObj(symbol -> Character.toString(symbols[symbol]) + "->" + target.apply(symbol))
                .collect(Collectors.joining(","));
    }

    /** Returns the coded grid. */
    NaiveGrid build(int depth) {
        NaiveGrid grid = seed;
        for (int level = 0; level < depth; level++) {
            NaiveGrid parent = grid;
            int[] shape = IntStream.range(0, 3)
                    .map(axis -> parent.shape[axis] * factors[axis])
                    .toArray();
            grid = NaiveGrid.of(
                    shape,
                    (z, y, x) -> blocks.get(parent.at(z / factors[0], y / factors[1], x / factors[2]))
                            .at(z % factors[0], y % factors[1], x % factors[2]));
        }
        return grid.map(symbol -> coding[symbol]);
    }

    /** Returns one coded cell by the textbook recursion. */
    int cell(int depth, BigInteger[] position) {
        int[][] digits = new int[depth][3];
        BigInteger[] rest = position.clone();
        for (int level = 0; level < depth; level++) {
            for (int axis = 0; axis < 3; axis++) {
                BigInteger[] split = rest[axis].divideAndRemainder(BigInteger.valueOf(factors[axis]));
                rest[axis] = split[0];
                digits[level][axis] = split[1].intValue();
            }
        }
        int symbol = seed.at(rest[0].intValue(), rest[1].intValue(), rest[2].intValue());
        for (int level = depth - 1; level >= 0; level--) {
            symbol = blocks.get(symbol).at(digits[level][0], digits[level][1], digits[level][2]);
        }
        return coding[symbol];
    }

    int deepest(int mostCells) {
        int depth = 0;
        for (long cells = seed.cells.length; (cells *= blocks.get(0).cells.length) <= mostCells; ) {
            depth++;
        }
        return depth;
    }

    /** Half of the time the deepest grid within the size, and otherwise any depth from 0. */
    int depth(int mostCells) {
        return random.nextBoolean() ? deepest(mostCells) : random.nextInt(deepest(mostCells) + 1);
    }

    int[] alphabet() {
        return Arrays.stream(coding).distinct().sorted().toArray();
    }

    /** Returns a start and a size inside a shape. */
    int[][] box(int[] shape, int longest) {
        int[] size = Arrays.stream(shape)
                .map(length -> 1 + random.nextInt(Math.min(length, longest)))
                .toArray();
        return new int[][] {
            IntStream.range(0, 3)
                    .map(axis -> random.nextInt(shape[axis] - size[axis] + 1))
                    .toArray(),
            size
        };
    }

    Position position(int[] place) {
        return Position.of(own(place));
    }

    Size size(int[] lengths) {
        return Size.of(own(lengths));
    }

    Window window(int[][] box) {
        return new Window(position(box[0]), size(box[1]));
    }

    private long[] own(int[] numbers) {
        return Arrays.stream(numbers).skip(3 - axes).asLongStream().toArray();
    }

    /** Returns a piece of the grid, perhaps loosened or spoilt; or all of it; or nothing but background; or one too large. */
    NaivePattern pattern(NaiveGrid grid, int longest) {
        int style = random.nextInt(10);
        int[][] box = style == 0 && longest > 6
                ? new int[][] {new int[3], grid.shape}
                : box(grid.shape, random.nextBoolean() ? Math.min(3, longest) : longest);
        if (style == 1) {
            int[] shape = box[1].clone();
            shape[2 - random.nextInt(axes)]++;
            return NaivePattern.of(NaiveGrid.of(shape, (z, y, x) -> '.'), alphabet(), 0, random);
        }
        NaiveGrid piece = grid.cut(box);
        if (style == 2) {
            piece.cells[random.nextInt(piece.cells.length)] = coding[random.nextInt(coding.length)];
        }
        return NaivePattern.of(piece, alphabet(), style < 6 ? 0 : random.nextDouble(), random);
    }

    /** Returns the fractal with a random choice of solid symbols. */
    Fractal withRandomSolid() {
        int[] alphabet = alphabet();
        int always = alphabet[random.nextInt(alphabet.length)];
        int[] solid = Arrays.stream(alphabet)
                .filter(code -> code == always || random.nextInt(3) == 0)
                .toArray();
        return fractal.withSolid(new String(solid, 0, solid.length));
    }

    /** Returns the grid with 1 for solid cells and 0 for the others. */
    NaiveGrid solid(Fractal chosen, int depth) {
        String solid = String.join("", chosen.solidSymbols());
        return build(depth).map(code -> solid.indexOf(code) >= 0 ? 1 : 0);
    }
}
