package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.junit.jupiter.api.Test;

class WalnutTest {
    /** Reads a word automaton by Walnut's grammar, in which the first state is the start. */
    private static final class Automaton {
        final int[] bases;
        final List<Integer> outputs = new ArrayList<>();
        final Map<String, Integer> transitions = new HashMap<>();

        Automaton(String text) {
            List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
            assertThat(lines.get(0)).matches("msd_\\d+( msd_\\d+)*");
            bases = Arrays.stream(lines.get(0).replace("msd_", "").split(" ", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            for (String line : lines.subList(1, lines.size())) {
                String[] parts = line.split(line.contains("->") ? " -> " : " ", -1);
                if (line.contains("->")) {
                    transitions.put((outputs.size() - 1) + " " + parts[0], Integer.parseInt(parts[1]));
                } else {
                    assertThat(parts).hasSize(2).startsWith("" + outputs.size());
                    outputs.add(Integer.parseInt(parts[1]));
                }
            }
            assertThat(transitions).hasSize(Arrays.stream(bases).reduce(outputs.size(), (a, b) -> a * b));
        }

        int output(int[] position, int digits) {
            int state = 0;
            for (int place = digits - 1; place >= 0; place--) {
                StringBuilder key = new StringBuilder("" + state);
                for (int axis = 0; axis < bases.length; axis++) {
                    key.append(' ').append((int) (position[axis] / Math.pow(bases[axis], place)) % bases[axis]);
                }
                state = transitions.get(key.toString());
            }
            return outputs.get(state);
        }
    }

    @Test
    void theAutomatonGivesTheGridWithAnyLeadingZeros() throws IOException {
        int powers = 0;
        for (Sample sample : Sample.many(150, 10)) {
            Fractal fractal = sample.grid().fractal().withSeed("X");
            int power = IntStream.rangeClosed(1, 10)
                    .filter(depth -> corner(fractal, depth).equals("X"))
                    .findFirst()
                    .orElse(0);
            Export export = Export.of(fractal.atDepth(0), Format.WALNUT);
            if (power == 0) {
                assertThatThrownBy(() -> Exports.text(export))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining("loops on zeros");
            } else if (fractal.atDepth(power).bounds().size().cells().intValue() <= 100) {
                assertGives(new Automaton(Exports.text(export)), fractal.atDepth(2L * power));
                assertThat(Exports.warnings(export).toString().contains("power " + power))
                        .isEqualTo(power > 1);
                powers += power > 1 ? 1 : 0;
            }
        }
        assertThat(powers).isGreaterThan(5);
    }

    private static String corner(Fractal fractal, int depth) {
        Window first = new Window(Position.of(new long[fractal.axes()]), Size.of(1));
        try {
            return fractal.uncoded()
                    .symbols()
                    .get(fractal.uncoded().atDepth(depth).cells(first).read());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void assertGives(Automaton automaton, Grid grid) throws IOException {
        int[] sides = grid.bounds().size().lengths().stream()
                .mapToInt(BigInteger::intValue)
                .filter(side -> side > 1)
                .toArray();
        int cells = grid.bounds().size().cells().intValue();
        byte[] array = Exports.bytes(Export.of(grid, Format.NPY));
        for (int cell = 0; cell < cells; cell += 1 + cells / 500) {
            int[] position = new int[sides.length];
            for (int axis = sides.length - 1, rest = cell; axis >= 0; rest /= sides[axis--]) {
                position[axis] = rest % sides[axis];
            }
            int value = array[array.length - cells + cell];
            assertThat(new int[] {automaton.output(position, 2), automaton.output(position, 3)})
                    .containsOnly(value);
        }
    }

    @Test
    void thueMorseIsWalnutsOwnAutomaton() throws IOException {
        assertThat(Exports.text(Exports.of("0->01 1->10", 0, Format.WALNUT)))
                .isEqualTo("msd_2\n\n0 0\n0 -> 0\n1 -> 1\n\n1 1\n0 -> 1\n1 -> 0\n");
    }

    @Test
    void aRefusalNamesAnotherSeedOnlyIfItShowsSomething() {
        assertThatThrownBy(() -> Exports.text(Exports.of("a->ba,b->ba", 0, Format.WALNUT)))
                .hasMessageEndingWith("--seed=b has such a power");
        assertThatThrownBy(() -> Exports.text(Exports.of("vicsek", 0, Format.WALNUT)))
                .hasMessageEndingWith("back to the corner");
    }

    @Test
    void aLargeSeedOrPowerIsRefused() {
        Export seeded = Export.of(Fractal.named("carpet").withSeed("XX").atDepth(0), Format.WALNUT);
        assertThatThrownBy(() -> Exports.text(seeded)).hasMessageContaining("seed of one cell");
        String rotation = IntStream.range(0, 26)
                .mapToObj(i -> (char) ('a' + i) + "->" + (char) ('a' + (i + 1) % 26) + "a")
                .collect(Collectors.joining(","));
        assertThatThrownBy(() -> Exports.text(Exports.of(rotation, 0, Format.WALNUT)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("power 26");
    }
}
