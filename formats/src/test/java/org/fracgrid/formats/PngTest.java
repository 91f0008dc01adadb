package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;

    @TempDir
    Path folder;

    private static Map<Character, Integer> randomColors(Scene scene, Random random) {
        Map<Character, Integer> colors = new TreeMap<>();
        for (String symbol : scene.grid().fractal().symbols()) {
            colors.put(symbol.charAt(0), random.nextInt(8) == 0 ? 0 : BLACK | random.nextInt(1 << 24));
        }
        return colors;
    }

    private static String text(Map<Character, Integer> colors) {
        StringJoiner text = new StringJoiner(",");
        colors.forEach((symbol, color) -> text.add(symbol + "->"
                + (color == 0 ? "none" : "#" + Integer.toHexString(color).substring(2))));
        return text.toString();
    }

    private static int[] pixels(Export export) throws IOException {
        return Exports.pixels(Exports.image(Exports.bytes(export)));
    }

    @Test
    void everyCellHasItsColourAtEveryScale() throws IOException {
        Random random = new Random(1);
        for (Scene scene : Scene.flat(150, 3000)) {
            Map<Character, Integer> colors = randomColors(scene, random);
            int scale = random.nextBoolean() ? 1 : 2 + random.nextInt(4);
            String symbols = scene.symbols();
            int width = scene.width() * scale;
            int[] expected = IntStream.range(0, symbols.length() * scale * scale)
                    .map(i -> colors.get(symbols.charAt(i / width / scale * scene.width() + i % width / scale)))
                    .toArray();
            BufferedImage image = Exports.image(Exports.bytes(
                    scene.export(Format.PNG).withColors(text(colors)).withScale(scale)));
            assertThat(image.getWidth()).as("%s", scene).isEqualTo(width);
            assertThat(Exports.pixels(image)).as("%s", scene).isEqualTo(expected);
        }
    }

    @Test
    void aFittedPixelIsTheMeanOfItsCells() throws IOException {
        Random random = new Random(2);
        for (Scene scene : Scene.flat(240, 20_000)) {
            Map<Character, Integer> colors = randomColors(scene, random);
            int fit = 7 + random.nextInt(20);
            if (scene.grid().fractal().isUniform()) {
                assertThat(pixels(scene.export(Format.PNG)
                                .withColors(text(colors))
                                .withFit(fit)))
                        .as("%s in %d", scene, fit)
                        .isEqualTo(naiveMeans(scene, colors, fit));
            }
        }
    }

    @Test
    void aFittedPixelOfAnyRuleIsTheMeanOfOneOfEqualBoxes() throws IOException {
        Random random = new Random(4);
        int ofBoxes = 0;
        int ofTiles = 0;
        for (Scene scene : Scene.flat(600, 1500)) {
            if (scene.grid().fractal().isUniform()) {
                continue;
            }
            Map<Character, Integer> colors = randomColors(scene, random);
            int fit = 1 + random.nextInt(9);
            BufferedImage image = Exports.image(Exports.bytes(
                    scene.export(Format.PNG).withColors(text(colors)).withFit(fit)));
            int[] pixels = Exports.pixels(image);
            int width = scene.width();
            int height = scene.symbols().length() / width;
            int side = (Math.max(width, height) + fit - 1) / fit;
            assertThat(Math.max(image.getWidth(), image.getHeight())).isLessThanOrEqualTo(fit);
            if (Arrays.equals(pixels, boxMeans(scene, colors, new int[] {side, side}, new int[] {side, side}))) {
                ofBoxes++;
            } else {
                assertThat(spacings(height, image.getHeight()))
                        .as("%s in %d", scene, fit)
                        .anyMatch(down -> spacings(width, image.getWidth()).stream()
                                .anyMatch(across -> Arrays.equals(pixels, boxMeans(scene, colors, down, across))));
                ofTiles++;
            }
        }
        assertThat(Math.min(ofBoxes, ofTiles)).isGreaterThan(10);
    }

    /** Returns each way to cut a length into so many parts, as the length of the first and the greater one of the others. */
    private static List<int[]> spacings(int length, int parts) {
        List<int[]> spacings = new ArrayList<>();
        for (int first = 1; first <= length; first++) {
            for (int others = parts > 2 ? first : length; others <= length; others++) {
                if (1 + (length - first + others - 1) / others == parts) {
                    spacings.add(new int[] {first, others});
                }
            }
        }
        return spacings;
    }

    private static int[] boxMeans(Scene scene, Map<Character, Integer> colors, int[] down, int[] across) {
        String symbols = scene.symbols();
        int width = scene.width();
        Map<Integer, List<Integer>> boxes = new TreeMap<>();
        for (int cell = 0; cell < symbols.length(); cell++) {
            int row = (cell / width + down[1] - down[0]) / down[1];
            int column = (cell % width + across[1] - across[0]) / across[1];
            boxes.computeIfAbsent(row * width + column, unused -> new ArrayList<>())
                    .add(colors.get(symbols.charAt(cell)));
        }
        return boxes.values().stream().mapToInt(PngTest::mean).toArray();
    }

    @Test
    void stepsOfEqualTilesGetAPixelForEachTile() throws IOException {
        Fractal sieve =
                Fractal.parse("plane:3,1").then(Fractal.parse("plane:5,1")).then(Fractal.parse("plane:7,1"));
        int[] shown = pixels(Export.of(sieve.atDepth(3), Format.PNG).withFit(20));
        // A 49th of each tile is the hole of the last step, which is 1 and so black.
        assertThat(shown)
                .isEqualTo(Arrays.stream(pixels(Export.of(sieve.atDepth(2), Format.PNG)))
                        .map(color -> color == WHITE ? 0xFFFAFAFA : BLACK)
                        .toArray());
    }

    @Test
    void cornerSumsMayOverflow() throws IOException {
        // A side is the Fibonacci number 32,951,280,099, and the share of 'a' is the golden ratio to the power -2.
        Grid grid = Fractal.parse("a->ab/cd,b->a/c,c->ab,d->a").withSolid("a").atDepth(50);
        assertThat(pixels(Exports.mask(grid, Format.PNG).withFit(200)))
                .hasSize(200 * 200)
                .containsOnly(0xFF9E9E9E);
    }

    private static int[] naiveMeans(Scene scene, Map<Character, Integer> colors, int fit) {
        List<Integer> factors =
                new ArrayList<>(Collections.nCopies(3 - scene.grid().fractal().axes(), 1));
        factors.addAll(scene.grid().fractal().factors());
        int[] start = scene.start();
        int[] size = scene.size();
        int[] tile = {1, 1, 1};
        while (IntStream.range(0, 3)
                .anyMatch(axis -> (start[axis] + size[axis] - 1) / tile[axis] - start[axis] / tile[axis] >= fit)) {
            Arrays.setAll(tile, axis -> tile[axis] * factors.get(axis));
        }
        Map<int[], List<Integer>> tiles = new TreeMap<>(Arrays::compare);
        for (int[] cell : Scene.places(size)) {
            int[] key = IntStream.range(0, 3)
                    .map(axis -> (start[axis] + cell[axis]) / tile[axis])
                    .toArray();
            tiles.computeIfAbsent(key, unused -> new ArrayList<>()).add(colors.get(scene.at(cell)));
        }
        return tiles.values().stream().mapToInt(PngTest::mean).toArray();
    }

    private static int mean(List<Integer> colors) {
        List<Integer> opaque = colors.stream().filter(color -> color != 0).toList();
        int mean = (int) Math.round(255.0 * opaque.size() / colors.size()) << 24;
        for (int shift : new int[] {0, 8, 16}) {
            double average = opaque.stream()
                    .mapToInt(color -> color >> shift & 0xFF)
                    .average()
                    .orElse(0);
            mean |= mean == 0 ? 0 : (int) Math.round(average) << shift;
        }
        return mean;
    }

    @Test
    void moreThan256MeansMakeATruecolourPicture() throws IOException {
        Grid grid = Fractal.parse("pascal:61").atDepth(2);
        Window window = Exports.window("1900,30", "1000,1000");
        List<String> symbols = grid.fractal().symbols();
        char[][][] cells = new char[1][1000][1000];
        InputStream codes = new BufferedInputStream(grid.cells(window));
        for (int i = 0; i < 1_000_000; i++) {
            cells[0][i / 1000][i % 1000] = symbols.get(codes.read()).charAt(0);
        }
        Scene scene = new Scene(grid, window, 1, cells);
        Map<Character, Integer> colors = randomColors(scene, new Random(3));
        Export export = scene.export(Format.PNG).withColors(text(colors)).withFit(30);
        assertThat(Exports.bytes(export)[25]).isEqualTo((byte) 6);
        assertThat(pixels(export)).isEqualTo(naiveMeans(scene, colors, 30));
        assertThat(pixels(export.withScale(2))[3]).isEqualTo(pixels(export)[1]);
    }

    @Test
    void deepTilesAgreeWithTheLibrarysCounts() throws IOException {
        Fractal haferman = Fractal.named("haferman");
        BigDecimal cells = new BigDecimal(BigInteger.valueOf(9).pow(2000));
        int[] greys = Stream.of("0", "1")
                .map(seed -> haferman.withSeed(seed)
                        .count(Stencil.parse("0"))
                        .at(2000)
                        .multiply(BigInteger.valueOf(255)))
                .mapToInt(sum -> BLACK
                        | 0x010101
                                * new BigDecimal(sum)
                                        .divide(cells, 0, RoundingMode.HALF_UP)
                                        .intValue())
                .toArray();
        assertThat(pixels(Export.of(haferman.atDepth(2001), Format.PNG).withFit(8)))
                .isEqualTo("010101010".chars().map(digit -> greys[digit - '0']).toArray());
    }

    @ParameterizedTest
    @CsvSource({"2,1", "3,2", "4,2", "5,4", "16,4", "17,8", "255,8", "256,8"})
    void symbolsGetDistinctColoursAtTheLeastBitDepth(int symbols, int bits) throws IOException {
        Fractal fractal = Fractal.parse(Exports.cycle(symbols));
        Export all =
                Export.of(fractal.withSeed(String.join("", fractal.symbols())).atDepth(0), Format.PNG);
        assertThat(Exports.bytes(all)[24]).isEqualTo((byte) bits);
        assertThat(pixels(all)).hasSize(symbols).doesNotHaveDuplicates();
    }

    @Test
    void solidIsBlackOnWhiteUnlessInverted() throws IOException {
        assertThat(pixels(Exports.of("X.", 1, Format.PNG))).containsExactly(BLACK, WHITE);
        assertThat(pixels(Exports.of("X.", 1, Format.PNG).inverted())).containsExactly(WHITE, BLACK);
        Grid grid = Fractal.parse("a->abc,b->bbb,c->ccc").withSolid("ac").atDepth(1);
        assertThat(pixels(Exports.mask(grid, Format.PNG))).containsExactly(BLACK, WHITE, BLACK);
        assertThat(pixels(Exports.of("X.", 1, Format.PNG).withColors("red, #0F0")))
                .containsExactly(0xFF00FF00, 0xFFFF0000);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 17})
    void rowsLongerThanTheBufferAreWhole(int prime) throws IOException {
        Grid grid = Fractal.parse("pascal:" + prime).atDepth(1_000_000_000_000_000_000L);
        Window window = Exports.window("10^9,5", "3,70001");
        byte[] indexes = grid.cells(window).readAllBytes();
        BufferedImage image =
                Exports.image(Exports.bytes(Export.of(grid, Format.PNG).withWindow(window)));
        assertThat(image.getRaster().getPixels(0, 0, 70001, 3, (int[]) null))
                .isEqualTo(
                        IntStream.range(0, indexes.length).map(i -> indexes[i]).toArray());
    }

    @Test
    void aSidePastLibpngsDefaultGetsAWarning() throws IOException {
        Export line = Exports.of("cantor", 20, Format.PNG);
        assertThat(Exports.warnings(line.withWindow(Exports.window("0", "10^6"))))
                .isEmpty();
        assertThat(Exports.warnings(line.withWindow(Exports.window("0", "10^6+1"))))
                .singleElement()
                .asString()
                .contains("libpng");
    }

    @Test
    void pngcheckAndNetpbmReadThePictures() throws Exception {
        Tools.require("pngcheck", "command -v pngcheck");
        Tools.require("netpbm", "command -v pngtopnm");
        List<Scene> scenes = Scene.pictures(24, 2000);
        Tools.writeAll(folder, scenes, Format.PNG);
        Tools.writeAll(folder, scenes, Format.PBM);
        for (int i = 0; i < scenes.size(); i++) {
            Scene scene = scenes.get(i);
            scene.mask(Format.PNG).write(folder.resolve("mask.png"));
            scene.export(Format.PBM).inverted().write(folder.resolve("negative.pbm"));
            String bits = scene.symbols().replaceAll("[^.]", "1").replace('.', '0');
            String plain = "P1" + scene.width() + bits.length() / scene.width() + bits;
            String read = Tools.text(
                    folder,
                    "pngcheck -q " + i + ".png; pnmtoplainpnm " + i + ".pbm; pnminvert -plain negative.pbm;"
                            + " pngtopnm mask.png | ppmtopgm | pgmtopbm -threshold -plain");
            assertThat(read.replaceAll("\\s", "")).as("%s", scene).isEqualTo(plain.repeat(3));
        }
    }
}
