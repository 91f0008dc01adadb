package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Position;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The picture's routes for Kronecker powers, samples, and rules with more symbols than a byte holds. */
class NewKindsTest {
    @AutoClose
    private static final Client CLIENT = Client.start();

    private static final double[][] MATRIX = {{2, 0, -3}, {0.5, 1, 7}};
    private static final String KRON = "kron:[2 0 -3; 1/2 1 7]";

    private static long number(Client.Response raster, String key, int axis) {
        return Long.parseLong((String) ((List<?>) raster.get(key)).get(axis));
    }

    private static double entry(long row, long column, int depth) {
        return depth == 0 ? 1 : MATRIX[(int) (row % 2)][(int) (column % 3)] * entry(row / 2, column / 3, depth - 1);
    }

    @Test
    void weightsAreThoseOfTheMultipliedOutPower() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            int depth = 8;
            String at = random.nextInt(200) + "," + random.nextInt(6000);
            String size = (1 + random.nextInt(56)) + "," + (1 + random.nextInt(500));
            String grain = random.nextInt(4) + "," + random.nextInt(6);
            Client.Response raster =
                    CLIENT.ask("weights", "rule", KRON, "depth", depth, "at", at, "size", size, "grain", grain);
            int level = Integer.parseInt((String) raster.get("level"));
            byte[] signs = raster.bytes("values");
            ByteBuffer logs = ByteBuffer.wrap(raster.bytes("logs")).order(ByteOrder.LITTLE_ENDIAN);
            long columns = number(raster, "counts", 1);
            assertThat(signs).hasSize((int) (number(raster, "counts", 0) * columns));
            for (int i = 0; i < signs.length; i++) {
                long row = number(raster, "at", 0) + i / columns * number(raster, "pitch", 0);
                long column = number(raster, "at", 1) + i % columns * number(raster, "pitch", 1);
                double mean = entry(row >> level, column / (long) Math.pow(3, level), depth - level)
                        * Math.pow(13.5 / 6, level);
                double log = logs.getFloat();
                assertThat(signs[i]).isEqualTo((byte) (mean == 0 ? 0 : mean > 0 ? 1 : 2));
                assertThat(Math.abs(mean == 0 ? log : log - Math.log10(Math.abs(mean))))
                        .isLessThan(1e-5);
            }
        }
    }

    @Test
    void weightsOfADeepPowerStayInRange() {
        Client.Response raster = CLIENT.ask("weights", "rule", "kron:0.1,0.9", "depth", 10_000, "at", 0, "size", 2);
        ByteBuffer logs = ByteBuffer.wrap(raster.bytes("logs")).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(logs.getFloat()).isEqualTo(-10_000f);
        assertThat(logs.getFloat()).isEqualTo((float) (Math.log10(0.9) - 9999));
        assertThat(Double.parseDouble((String) raster.get("low"))).isEqualTo(-10_000);
        assertThat(CLIENT.ask("rule", "rule", KRON).get("kind")).isEqualTo("kron");
    }

    @Test
    void aSampleIsDrawnFromItsOwnShallowerGrid() {
        Fractal sample = Fractal.parse("XX/XX").withKeep(Fraction.of(9, 10)).withSample(3);
        Client.Response tiles =
                CLIENT.ask("tiles", "rule", "XX/XX", "keep", "0.9", "sample", 3, "depth", 1000, "grain", "995,995");
        assertThat(tiles.get("level")).isEqualTo("995");
        assertThat(tiles.bytes("values"))
                .containsOnly(0, 1)
                .isEqualTo(Client.cellsOf(sample.atDepth(5), sample.atDepth(5).bounds()));
        List<?> detail = (List<?>) CLIENT.ask("detail", "rule", "XX/XX", "keep", "0.9", "sample", 3, "depth", 200)
                .get("position");
        assertThat(sample.atDepth(200).cell(Position.parse(detail.get(0) + "," + detail.get(1))))
                .isEqualTo("X");
    }

    @Test
    void anUnevenSampleIsDrawnFromSpacedCells() {
        String rule = "a->ab or ba,b->a";
        Grid grid = Fractal.parse(rule).withSample(1).atDepth(12);
        byte[] cells = Client.cellsOf(grid, grid.bounds());
        byte[] spaced = CLIENT.ask("tiles", "rule", rule, "sample", 1, "depth", 12, "grain", 2)
                .bytes("values");
        assertThat(spaced).hasSize(95);
        assertThat(IntStream.range(0, spaced.length)).allMatch(i -> spaced[i] == cells[4 * i]);
        assertThat(CLIENT.ask("rule", "rule", rule).get("kind")).isEqualTo("random");
        assertThat(CLIENT.ask("pattern", "rule", rule, "pattern", "ab").get("size"))
                .isEqualTo(List.of("2"));
    }

    /** Symbol i has the children 2i and 2i+1 modulo 600, so a cell's symbol is its position modulo 600. */
    private static String residues() {
        IntFunction<String> name = i -> Character.toString(0x4E00 + i % 600);
        return IntStream.range(0, 600)
                        .mapToObj(i -> name.apply(i) + " -> " + name.apply(2 * i) + name.apply(2 * i + 1) + "\n")
                        .collect(Collectors.joining())
                + IntStream.range(0, 600)
                        .mapToObj(i -> name.apply(i) + "->" + (i < 300 ? "." : "X"))
                        .collect(Collectors.joining(",", "coding: ", ""));
    }

    @Test
    void hiddenSymbolsPastAByteTravelInTwo() {
        String rule = residues();
        Client.Response cells = CLIENT.ask("cells", "rule", rule, "depth", 10);
        Client.Response tiles = CLIENT.ask("tiles", "rule", rule, "depth", 13, "grain", 3);
        assertThat(List.of(cells.get("width"), tiles.get("width"))).containsOnly("2");
        for (byte[] bytes : List.of(cells.bytes("cells"), tiles.bytes("values"))) {
            ByteBuffer symbols = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            assertThat(IntStream.range(0, 1024).filter(cell -> symbols.getShort() != cell % 600))
                    .isEmpty();
        }
        List<?> means =
                (List<?>) CLIENT.ask("colours", "rule", rule, "depth", 13, "level", 1, "palette", "#000000,#ffffff")
                        .get("mean");
        assertThat(List.of(means.get(300), means.get(599))).isEqualTo(List.of("#000000", "#ffffff"));
        assertThat((List<?>) CLIENT.ask("rule", "rule", rule).get("coding")).hasSize(600);
    }
}
