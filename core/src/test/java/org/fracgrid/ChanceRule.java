package org.fracgrid;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.model.Fraction;
import org.fracgrid.testing.NaiveGrid;

/** A seeded random rule with its two naive twins: a sample drawn as docs/random.md says, and the list of every outcome. */
final class ChanceRule {
    private record Option(NaiveGrid block, Fraction chance) {}

    /** A grid of shown characters, and how likely it is. */
    record Outcome(NaiveGrid grid, Fraction chance) {}

    final Random random;
    final int axes;
    final boolean uneven;
    final Fractal fractal;
    private final String symbols;
    private final List<Map<Integer, List<Option>>> steps = new ArrayList<>();
    private final Map<Integer, NaiveGrid> coding = new LinkedHashMap<>();
    private final boolean firstStepOnce;
    private final Fraction keep;
    private final NaiveGrid seed;

    ChanceRule(int number) {
        random = new Random(number * 7919L + 1);
        uneven = number % 4 == 3;
        axes = uneven ? 1 : new int[] {1, 1, 2, 2, 3}[random.nextInt(5)];
        symbols = ".ab".substring(0, 2 + random.nextInt(2));
        int[] shape = {axes > 2 ? 2 : 1, axes > 1 ? 2 : 1, axes == 3 ? 1 + random.nextInt(2) : 2 + random.nextInt(2)};
        keep = uneven || random.nextBoolean() ? Fraction.ONE : Fraction.of(1 + random.nextInt(9), 10);
        for (int step = random.nextInt(4) == 0 ? 2 : 1; step > 0; step--) {
            Map<Integer, List<Option>> entries = new LinkedHashMap<>();
            symbols.chars().forEach(symbol -> entries.put(symbol, options(symbol, shape)));
            steps.add(entries);
        }
        firstStepOnce = steps.size() > 1 && random.nextBoolean();
        seed = filled(random.nextInt(3) > 0 ? new int[] {1, 1, 1} : shape, symbols);
        seed.cells[0] = 'a';
        if (random.nextInt(3) == 0) {
            coding.put((int) 'a', filled(new int[] {1, 1, uneven ? 1 + random.nextInt(3) : 1}, ".XX"));
        }
        Fractal made = Fractal.parse(steps.stream().map(ChanceRule::text).collect(Collectors.joining(" then "))
                + "\nseed: " + seed.inline());
        made = firstStepOnce ? made.withOrder("1,(2)") : made;
        made = coding.isEmpty()
                ? made
                : made.withCoding("a->" + coding.get((int) 'a').inline());
        fractal = keep.equals(Fraction.ONE) ? made : made.withKeep(keep);
    }

    private NaiveGrid filled(int[] shape, String from) {
        return NaiveGrid.of(shape, (z, y, x) -> from.charAt(random.nextInt(from.length())));
    }

    private List<Option> options(int symbol, int[] shape) {
        int[] own = uneven ? new int[] {1, 1, symbol == 'a' ? shape[2] : 1 + random.nextInt(2)} : shape;
        NaiveGrid first = filled(own, symbol == '.' && random.nextBoolean() ? "." : symbols + "a");
        if (uneven && symbol == 'a') {
            first.cells[0] = 'a';
            first.cells[1] = symbols.charAt(symbols.length() == 2 ? 0 : 2);
        }
        int count = (symbol == 'a' && keep.equals(Fraction.ONE) ? 2 : 1) + random.nextInt(4) / 3;
        int[] shares = random.ints(count, 1, 4).toArray();
        List<Option> options = new ArrayList<>();
        for (int share : shares) {
            List<Integer> cells =
                    new ArrayList<>(Arrays.stream(first.cells).boxed().toList());
            Collections.rotate(cells, options.size());
            NaiveGrid other = uneven ? NaiveGrid.of(own, (z, y, x) -> cells.get(x)) : filled(own, symbols);
            options.add(new Option(
                    options.isEmpty() ? first : other,
                    Fraction.of(share, Arrays.stream(shares).sum())));
        }
        return options;
    }

    private static String text(Map<Integer, List<Option>> step) {
        return step.entrySet().stream()
                .map(entry -> Character.toString(entry.getKey()) + "->"
                        + entry.getValue().stream()
                                .map(option -> option.block.inline()
                                        + (entry.getValue().size() > 1 ? " (" + option.chance + ")" : ""))
                                .collect(Collectors.joining(" or ")))
                .collect(Collectors.joining(","));
    }

    private List<Option> optionsAt(int depth, int symbol) {
        return steps.get(firstStepOnce ? Math.min(depth, 1) : depth % steps.size())
                .get(symbol);
    }

    private NaiveGrid shownAs(int symbol) {
        return coding.getOrDefault(symbol, NaiveGrid.of(new int[] {1, 1, 1}, (z, y, x) -> symbol));
    }

    private boolean mayBeDropped(int symbol) {
        return !keep.equals(Fraction.ONE) && shownAs(symbol).cells[0] != '.';
    }

    private static NaiveGrid replaced(NaiveGrid grid, List<NaiveGrid> byCell) {
        return NaiveGrid.of(grid.shape, grid::index).replaced(byCell);
    }

    private NaiveGrid coded(NaiveGrid grid) {
        return replaced(grid, Arrays.stream(grid.cells).mapToObj(this::shownAs).toList());
    }

    /** Java's SplittableRandom is SplitMix64, and its output before the first is the mix of its seed. */
    NaiveGrid sample(long number, int depth) {
        List<long[]> nodes = new ArrayList<>();
        NaiveGrid grid = children(seed, number, false, nodes);
        for (int level = 0; level < depth; level++) {
            List<NaiveGrid> blocks = new ArrayList<>();
            for (int cell : grid.cells) {
                long key = nodes.get(cell)[1];
                Fraction draw = draw(new SplittableRandom(key - 0x9E3779B97F4A7C15L).nextLong());
                Fraction sum = Fraction.ZERO;
                for (Option option : optionsAt(level, (int) nodes.get(cell)[0])) {
                    sum = sum.add(option.chance);
                    if (draw.compareTo(sum) < 0) {
                        blocks.add(children(option.block, key, true, nodes));
                        break;
                    }
                }
            }
            grid = replaced(grid, blocks);
        }
        return coded(grid.map(node -> (int) nodes.get(node)[0]));
    }

    private static Fraction draw(long key) {
        return Fraction.of(new BigDecimal((double) (key >>> 11) * 0x1p-53));
    }

    private NaiveGrid children(NaiveGrid block, long key, boolean isNew, List<long[]> nodes) {
        SplittableRandom keys = new SplittableRandom(key);
        int first = nodes.size();
        for (int symbol : block.cells) {
            long child = keys.nextLong();
            nodes.add(new long[] {
                isNew && mayBeDropped(symbol) && draw(child).compareTo(keep) >= 0 ? '.' : symbol, child
            });
        }
        return NaiveGrid.of(block.shape, (z, y, x) -> first + block.index(z, y, x));
    }

    /** Returns every outcome of each depth from 0, for as long as listing them takes no more than so many grids. */
    List<List<Outcome>> outcomes(int most) {
        List<List<Outcome>> byDepth = new ArrayList<>();
        for (List<Outcome> all = List.of(new Outcome(seed, Fraction.ONE)); byDepth.size() < 7; ) {
            int depth = byDepth.size();
            byDepth.add(all.stream()
                    .map(outcome -> new Outcome(coded(outcome.grid), outcome.chance))
                    .toList());
            Map<Integer, List<Option>> ways = new HashMap<>();
            symbols.chars().forEach(symbol -> ways.put(symbol, withDrops(optionsAt(depth, symbol))));
            double count = all.stream()
                    .mapToDouble(outcome -> Arrays.stream(outcome.grid.cells)
                            .mapToDouble(symbol -> ways.get(symbol).size())
                            .reduce(1, (a, b) -> a * b))
                    .sum();
            if (count > most || all.get(0).grid.cells.length > 100) {
                break;
            }
            List<Outcome> next = new ArrayList<>();
            all.forEach(outcome -> choose(outcome.grid, ways, new ArrayList<>(), outcome.chance, next));
            all = next;
        }
        return byDepth;
    }

    private List<Option> withDrops(List<Option> options) {
        List<Option> all = options;
        for (int place = 0; place < options.get(0).block.cells.length; place++) {
            List<Option> next = new ArrayList<>();
            for (Option option : all) {
                if (mayBeDropped(option.block.cells[place])) {
                    NaiveGrid dropped = option.block.map(symbol -> symbol);
                    dropped.cells[place] = '.';
                    next.add(new Option(option.block, option.chance.multiply(keep)));
                    next.add(new Option(dropped, option.chance.multiply(Fraction.ONE.subtract(keep))));
                } else {
                    next.add(option);
                }
            }
            all = next;
        }
        return all;
    }

    private static void choose(
            NaiveGrid grid,
            Map<Integer, List<Option>> ways,
            List<NaiveGrid> chosen,
            Fraction chance,
            List<Outcome> all) {
        if (chosen.size() == grid.cells.length) {
            all.add(new Outcome(replaced(grid, chosen), chance));
            return;
        }
        for (Option option : ways.get(grid.cells[chosen.size()])) {
            chosen.add(option.block);
            choose(grid, ways, chosen, chance.multiply(option.chance), all);
            chosen.remove(chosen.size() - 1);
        }
    }

    int[] alphabet() {
        return fractal.symbols().stream().mapToInt(symbol -> symbol.charAt(0)).toArray();
    }

    /** Returns a random box inside a grid, as its start and its size. */
    int[][] box(NaiveGrid grid, int longest) {
        int[] size = IntStream.of(grid.shape)
                .map(length -> 1 + random.nextInt(Math.min(length, longest)))
                .toArray();
        int[] start = IntStream.range(0, 3)
                .map(axis -> random.nextInt(grid.shape[axis] - size[axis] + 1))
                .toArray();
        return new int[][] {start, size};
    }
}
