package org.fracgrid.testing;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/** A rule from {@link RandomRules} that shares no code with the library: it builds its grids cell by cell. */
public final class Sample {
    private static final int DEEPEST = 14;

    public final Random random;
    public final int axes;
    /** The shape of the first block, and so of all in a uniform rule. */
    public final int[] factors;

    public final Fractal fractal;
    private final List<List<NaiveGrid>> steps;
    private final int[] order;
    private final int repeatFrom;
    private final NaiveGrid seed;
    private final List<NaiveGrid> coding;

    /** Blocks and the seed hold indexes into the symbols, and the coding's blocks hold characters. */
    Sample(
            Random random,
            int axes,
            int[] symbols,
            List<List<NaiveGrid>> steps,
            int[] order,
            int repeatFrom,
            NaiveGrid seed,
            List<NaiveGrid> coding) {
        this.random = random;
        this.axes = axes;
        this.steps = steps;
        this.order = order;
        this.repeatFrom = repeatFrom;
        this.seed = seed;
        this.coding = coding;
        factors = steps.get(0).get(0).shape;
        fractal = symbols.length > Limit.SYMBOLS.max() ? fromRuleFile(symbols) : fromBlocks(symbols);
    }

    /** More symbols than can show need their coding at once. */
    private Fractal fromRuleFile(int[] symbols) {
        StringJoiner codes = new StringJoiner(", ", "coding: ", "\n");
        StringBuilder entries =
                new StringBuilder("seed: " + seed.map(cell -> symbols[cell]).inline() + "\n");
        for (int symbol = 0; symbol < symbols.length; symbol++) {
            String name = Character.toString(symbols[symbol]);
            codes.add(name + "->" + coding.get(symbol).inline());
            entries.append(name + " -> "
                    + steps.get(0).get(symbol).map(cell -> symbols[cell]).inline() + "\n");
        }
        return Fractal.parseRuleFile(codes + entries.toString(), "many symbols");
    }

    private Fractal fromBlocks(int[] symbols) {
        Block start = Block.parse(seed.map(cell -> symbols[cell]).inline());
        Fractal rule = steps.stream()
                .map(step ->
                        Fractal.of(blocks(symbols, symbol -> step.get(symbol).map(cell -> symbols[cell])), start))
                .reduce(Fractal::then)
                .orElseThrow();
        String written = IntStream.range(0, order.length)
                .mapToObj(place -> (place == repeatFrom ? "(" : "") + (order[place] + 1))
                .collect(Collectors.joining(",", "", repeatFrom < order.length ? ")" : ""));
        return rule.withOrder(written).withCoding(blocks(symbols, coding::get));
    }

    private static Map<String, Block> blocks(int[] symbols, IntFunction<NaiveGrid> block) {
        return IntStream.range(0, symbols.length)
                .boxed()
                .collect(Collectors.toMap(
                        symbol -> Character.toString(symbols[symbol]),
                        symbol -> Block.parse(block.apply(symbol).inline())));
    }

    public static Sample of(int number) {
        return RandomRules.uniform(number);
    }

    public static Sample generator(int number, int axes) {
        return RandomRules.generator(number, axes);
    }

    /** Runs a law on numbered uniform samples, and names the one that breaks it. */
    public static void forEach(int count, Consumer<Sample> law) {
        forEach(count, Sample::of, law);
    }

    public static void forEach(int count, IntFunction<Sample> maker, Consumer<Sample> law) {
        for (int number = 0; number < count; number++) {
            Sample sample = maker.apply(number);
            try {
                law.accept(sample);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("sample " + number + ":\n" + sample.fractal + e.getMessage(), e);
            }
        }
    }

    /** Returns the coded grid. */
    public NaiveGrid build(int depth) {
        NaiveGrid grid = seed;
        for (int done = 0; done < depth; done++) {
            grid = grid.replaced(step(done));
        }
        return grid.replaced(coding);
    }

    /** Returns the coded grid's corner of at most some side for a range of depths, by cutting the rest off at every depth. */
    public List<NaiveGrid> corners(int from, int to, int side) {
        UnaryOperator<NaiveGrid> corner = grid -> grid.cut(
                new int[3],
                Arrays.stream(grid.shape).map(length -> Math.min(length, side)).toArray());
        List<NaiveGrid> corners = new ArrayList<>();
        NaiveGrid grid = seed;
        for (int done = 0; done <= to; done++) {
            if (done >= from) {
                corners.add(corner.apply(grid.replaced(coding)));
            }
            grid = corner.apply(grid.replaced(step(done)));
        }
        return corners;
    }

    private List<NaiveGrid> step(int done) {
        return steps.get(
                order[done < order.length ? done : repeatFrom + (done - repeatFrom) % (order.length - repeatFrom)]);
    }

    /** Returns one coded cell of a uniform rule by the textbook recursion. */
    public int cell(int depth, BigInteger[] position) {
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
            symbol = step(depth - 1 - level).get(symbol).at(digits[level][0], digits[level][1], digits[level][2]);
        }
        return coding.get(symbol).cells[0];
    }

    public int deepest(int mostCells) {
        int depth = 0;
        int last = repeatFrom < order.length ? DEEPEST : order.length;
        // By symbol, how many cells have it.
        long[] counts = new long[coding.size()];
        Arrays.stream(seed.cells).forEach(symbol -> counts[symbol]++);
        for (; depth < last || fractal.isUniform(); depth++) {
            long[] before = counts.clone();
            Arrays.fill(counts, 0);
            long cells = 0;
            for (int symbol = 0; symbol < counts.length; symbol++) {
                for (int child : step(depth).get(symbol).cells) {
                    counts[child] += before[symbol];
                    cells += before[symbol] * coding.get(child).cells.length;
                }
            }
            if (cells > mostCells) {
                break;
            }
        }
        return depth;
    }

    /** Half of the time the deepest grid within the size, and otherwise any depth from 0. */
    public int depth(int mostCells) {
        return random.nextBoolean() ? deepest(mostCells) : random.nextInt(deepest(mostCells) + 1);
    }

    public int[] alphabet() {
        return coding.stream()
                .flatMapToInt(block -> Arrays.stream(block.cells))
                .distinct()
                .sorted()
                .toArray();
    }

    /** Returns a start and a size inside a shape. */
    public int[][] box(int[] shape, int longest) {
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

    public Position position(int[] place) {
        return Position.of(own(place));
    }

    public Size size(int[] lengths) {
        return Size.of(own(lengths));
    }

    public Window window(int[][] box) {
        return new Window(position(box[0]), size(box[1]));
    }

    private long[] own(int[] numbers) {
        return Arrays.stream(numbers).skip(3 - axes).asLongStream().toArray();
    }

    /** Returns a piece of the grid, perhaps loosened or spoilt; or all of it; or nothing but background; or one too large. */
    public NaivePattern pattern(NaiveGrid grid, int longest) {
        int style = random.nextInt(10);
        int[][] box = style == 0 && longest > 6
                ? new int[][] {new int[3], grid.shape}
                : box(grid.shape, random.nextBoolean() ? Math.min(3, longest) : longest);
        if (style == 1) {
            int[] shape = box[1].clone();
            shape[2 - random.nextInt(axes)]++;
            int plain = Arrays.binarySearch(alphabet(), '.') >= 0 ? '.' : alphabet()[0];
            return NaivePattern.of(NaiveGrid.of(shape, (z, y, x) -> plain), alphabet(), 0, random);
        }
        NaiveGrid piece = grid.cut(box);
        if (style == 2) {
            piece.cells[random.nextInt(piece.cells.length)] = coding.get(random.nextInt(coding.size())).cells[0];
        }
        return NaivePattern.of(piece, alphabet(), style < 6 ? 0 : random.nextDouble(), random);
    }

    /** Returns the fractal with a random choice of solid symbols. */
    public Fractal withRandomSolid() {
        int[] alphabet = alphabet();
        int always = alphabet[random.nextInt(alphabet.length)];
        int[] solid = Arrays.stream(alphabet)
                .filter(code -> code == always || random.nextInt(3) == 0)
                .toArray();
        return fractal.withSolid(new String(solid, 0, solid.length));
    }

    /** Returns the grid with 1 for solid cells and 0 for the others. */
    public NaiveGrid solid(Fractal chosen, int depth) {
        String solid = String.join("", chosen.solidSymbols());
        return build(depth).map(code -> solid.indexOf(code) >= 0 ? 1 : 0);
    }
}
