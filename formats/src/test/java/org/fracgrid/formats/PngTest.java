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
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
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

    private static Map<Character, Integer> randomColors(Sample sample, Random random) {
        Map<Character, Integer> colors = new TreeMap<>();
        for (String symbol : sample.grid().fractal().symbols()) {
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
        for (Sample sample : Sample.flat(150, 3000)) {
            Map<Character, Integer> colors = randomColors(sample, random);
            int scale = random.nextBoolean() ? 1 : 2 + random.nextInt(4);
            String symbols = sample.symbols();
            int width = sample.width() * scale;
            int[] expected = IntStream.range(0, symbols.length() * scale * scale)
                    .map(i -> colors.get(symbols.charAt(i / width / scale * sample.width() + i % width / scale)))
                    .toArray();
            BufferedImage image = Exports.image(Exports.bytes(
                    sample.export(Format.PNG).withColors(text(colors)).withScale(scale)));
            assertThat(image.getWidth()).as("%s", sample).isEqualTo(width);
            assertThat(Exports.pixels(image)).as("%s", sample).isEqualTo(expected);
        }
    }

    @Test
    void aFittedPixelIsTheMeanOfItsCells() throws IOException {
        Random random = new Random(2);
        for (Sample sample : Sample.flat(240, 20_000)) {
            Map<Character, Integer> colors = randomColors(sample, random);
            int fit = 3 + random.nextInt(20);
            assertThat(pixels(sample.export(Format.PNG).withColors(text(colors)).withFit(fit)))
                    .as("%s in %d", sample, fit)
                    .isEqualTo(naiveMeans(sample, colors, fit));
        }
    }

    private static int[] naiveMeans(Sample sample, Map<Character, Integer> colors, int fit) {
        List<Integer> factors =
                new ArrayList<>(Collections.nCopies(3 - sample.grid().fractal().axes(), 1));
        factors.addAll(sample.grid().fractal().factors());
        int[] start = sample.start();
        int[] size = sample.size();
        int[] tile = {1, 1, 1};
        while (IntStream.range(0, 3)
                .anyMatch(axis -> (start[axis] + size[axis] - 1) / tile[axis] - start[axis] / tile[axis] >= fit)) {
            Arrays.setAll(tile, axis -> tile[axis] * factors.get(axis));
        }
        Map<int[], List<Integer>> tiles = new TreeMap<>(Arrays::compare);
        for (int[] cell : Sample.places(size)) {
            int[] key = IntStream.range(0, 3)
                    .map(axis -> (start[axis] + cell[axis]) / tile[axis])
                    .toArray();
            tiles.computeIfAbsent(key, unused -> new ArrayList<>()).add(colors.get(sample.at(cell)));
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
        Sample sample = new Sample(grid, window, cells);
        Map<Character, Integer> colors = randomColors(sample, new Random(3));
        Export export = sample.export(Format.PNG).withColors(text(colors)).withFit(30);
        assertThat(Exports.bytes(export)[25]).isEqualTo((byte) 6);
        assertThat(pixels(export)).isEqualTo(naiveMeans(sample, colors, 30));
        assertThat(pixels(export.withScale(2))[3]).isEqualTo(pixels(export)[1]);
    }

    @Test
    void deepTilesAgreeWithTheLibrarysSums() throws IOException {
        Fractal haferman = Fractal.named("haferman");
        BigDecimal cells = new BigDecimal(BigInteger.valueOf(9).pow(2000));
        int[] greys = haferman.tileSums(2000, 255, 0).stream()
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
        assertThat(pixels(Export.of(grid, Format.PNG).asMask())).containsExactly(BLACK, WHITE, BLACK);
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
    void aFittedPictureOfOneColourGetsAWarning() throws IOException {
        Fractal carpet = Fractal.named("carpet");
        assertThat(Exports.warnings(Export.of(carpet.atDepth(10), Format.PNG).withFit(27)))
                .isEmpty();
        assertThat(Exports.warnings(Export.of(carpet.atDepth(1000), Format.PNG).withFit(27)))
                .singleElement()
                .asString()
                .contains("same mean colour");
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
        List<Sample> samples = Sample.flat(18, 3000);
        Tools.writeAll(folder, samples, Format.PNG);
        Tools.writeAll(folder, samples, Format.PBM);
        for (int i = 0; i < samples.size(); i++) {
            Sample sample = samples.get(i);
            sample.export(Format.PNG).asMask().write(folder.resolve("mask.png"));
            sample.export(Format.PBM).inverted().write(folder.resolve("negative.pbm"));
            String bits = sample.symbols().replaceAll("[^.]", "1").replace('.', '0');
            String plain = "P1" + sample.width() + bits.length() / sample.width() + bits;
            String read = Tools.text(
                    folder,
                    "pngcheck -q " + i + ".png; pnmtoplainpnm " + i + ".pbm; pnminvert -plain negative.pbm;"
                            + " pngtopnm mask.png | ppmtopgm | pgmtopbm -threshold -plain");
            assertThat(read.replaceAll("\\s", "")).as("%s", sample).isEqualTo(plain.repeat(3));
        }
    }
}
