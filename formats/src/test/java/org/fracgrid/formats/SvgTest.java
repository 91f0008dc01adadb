package org.fracgrid.formats;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.xml.parsers.DocumentBuilderFactory;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class SvgTest {
    @TempDir
    Path folder;

    private void assertRendersAsThePng(Grid grid, Window window, UnaryOperator<Export> options) throws Exception {
        options.apply(Export.of(grid, Format.SVG).withWindow(window)).write(folder.resolve("a.svg"));
        int[] expected = Exports.pixels(Exports.image(
                Exports.bytes(options.apply(Export.of(grid, Format.PNG).withWindow(window)))));
        int[] rendered = Exports.pixels(Exports.image(Tools.bytes(folder, "rsvg-convert a.svg")));
        assertThat(Arrays.mismatch(rendered, expected))
                .as("%s at depth %d, %s", grid.fractal(), grid.depth(), window)
                .isEqualTo(-1);
    }

    @Test
    void outlinesRenderAsTheCells() throws Exception {
        Tools.require("librsvg2-bin", "command -v rsvg-convert");
        List<UnaryOperator<Export>> options = List.of(
                export -> export,
                Export::inverted,
                export -> export.withColors(".->none").withScale(2),
                export -> export.withColors(".->gold"));
        int next = 0;
        for (Scene scene : Scene.flat(48, 3000)) {
            assertRendersAsThePng(scene.grid(), scene.window(), options.get(next++ % options.size()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "carpet,10^18,'3^40-400,3^30-300','800,900'",
        "chair,30,'12345,999','700,600'",
        "haferman,6,'0,0',729",
        "menger,6,'3,81,5','600,1,700'"
    })
    void sharedTilesRenderAsTheCells(String rule, String depth, String at, String size) throws Exception {
        Tools.require("librsvg2-bin", "command -v rsvg-convert");
        assertRendersAsThePng(
                Fractal.named(rule).atDepth(Numbers.parse(depth).longValue()),
                Exports.window(at, size),
                export -> export);
        assertThat(Files.readString(folder.resolve("a.svg"))).contains("<use ");
    }

    @Test
    void librsvgRendersADrawingWhoseTilesHadToGrow() throws Exception {
        Tools.require("librsvg2-bin", "command -v rsvg-convert");
        // Drawing only the tiles of level 1 would take 10^6 references.
        String block = "X".repeat(100) + ".".repeat(300);
        Export.Result result = Exports.of(block, 4, Format.SVG).write(folder.resolve("a.svg"));
        assertThat(result.warnings()).singleElement().asString().contains("10101 tiles");
        assertThat(Exports.image(Tools.bytes(folder, "rsvg-convert a.svg")).getWidth())
                .isEqualTo(8192);
    }

    @Test
    void librsvgReadsMoreThanTenMegabytesOfLongPaths() throws Exception {
        Tools.require("librsvg2-bin", "command -v rsvg-convert");
        String even = "ab".repeat(500);
        String odd = "ba".repeat(500);
        String rule = "a->" + String.join("/", nCopies(500, even + "/" + odd)) + ",b->"
                + String.join("/", nCopies(500, odd + "/" + even));
        Grid checkerboards = Fractal.parse(rule).withSeed("ab").atDepth(1);
        assertThat(Export.of(checkerboards, Format.SVG)
                        .write(folder.resolve("a.svg"))
                        .bytes())
                .isGreaterThan(20_000_000);
        assertThat(Exports.image(Tools.bytes(folder, "rsvg-convert -w 50 a.svg"))
                        .getHeight())
                .isEqualTo(25);
    }

    @Test
    void aLongStripStaysVisible() throws Exception {
        Tools.require("librsvg2-bin", "command -v rsvg-convert");
        Exports.mask(Fractal.parse("a->X.,X->XX,.->..").atDepth(30), Format.SVG).write(folder.resolve("a.svg"));
        int[] pixels = Exports.pixels(Exports.image(Tools.bytes(folder, "rsvg-convert a.svg")));
        assertThat(Arrays.copyOfRange(pixels, 0, 4096)).containsOnly(0xFF000000);
        assertThat(Arrays.copyOfRange(pixels, 4096, 8192)).containsOnly(0xFFFFFFFF);
    }

    /** Writes a drawing whose top ninths are the same at every depth, and returns their colours. */
    private int[] writeSpiral(int depth) throws IOException {
        Fractal spiral = Fractal.parse("a->.X./XaX/..X,X->XXX/XXX/XXX,.->.../.../...");
        Exports.mask(spiral.atDepth(depth), Format.SVG).write(folder.resolve(depth + ".svg"));
        return Exports.pixels(Exports.image(Exports.bytes(Exports.mask(spiral.atDepth(3), Format.PNG))));
    }

    @Test
    void chromiumDrawsSidesPastItsLimitOnLengths() throws Exception {
        Tools.require("chromium", "command -v chromium");
        int[] expected = writeSpiral(16);
        writeSpiral(37);
        Files.writeString(
                folder.resolve("a.html"),
                "<body style='margin:0;background:red'><img src=16.svg width=27><img src=37.svg width=27>");
        Tools.text(
                folder,
                "timeout 100 chromium --headless $(test $(id -u) != 0 || echo --no-sandbox) --disable-gpu --disable-quic"
                        + " --no-first-run --disable-background-networking --disable-component-update --disable-sync"
                        + " --user-data-dir=profile --screenshot=a.png a.html");
        BufferedImage screen = Exports.image(Files.readAllBytes(folder.resolve("a.png")));
        for (int left : new int[] {0, 27}) {
            int[] drawn = Exports.pixels(screen.getSubimage(left, 0, 27, 27));
            // The middle pixel holds all the deeper levels.
            drawn[drawn.length / 2] = expected[drawn.length / 2];
            assertThat(drawn).isEqualTo(expected);
        }
    }

    @Test
    void referencesNestLessDeeplyThanLibrsvgAllows() throws Exception {
        Tools.require("librsvg2-bin", "command -v rsvg-convert");
        int[] expected = writeSpiral(37);
        // Only one group of a level refers to others, so their number is the nesting.
        assertThat(Files.readString(folder.resolve("37.svg")).split("<g id=\"t\\d+\">\n<use", -1).length)
                .isBetween(10, 24);
        int[] drawn = Exports.pixels(Exports.image(Tools.bytes(folder, "rsvg-convert -w 27 37.svg")));
        drawn[drawn.length / 2] = expected[drawn.length / 2];
        assertThat(drawn).isEqualTo(expected);
    }

    @Test
    void aLargeBlockIsMergedAndNotListedByCell() throws IOException {
        assertThat(Exports.text(Exports.of("X".repeat(70_000) + ".", 1, Format.SVG)))
                .contains("d=\"m0 0h70000v1h-70000z\"")
                .hasLineCount(11);
    }

    @Test
    void aSmallGridIsOneMergedOutline() throws IOException {
        assertThat(Exports.text(Exports.of("carpet", 1, Format.SVG))).contains("d=\"m0 0h3v3h-3zm1 2h1v-1h-1z\"");
    }

    @Test
    void symbolsStayText() throws Exception {
        byte[] svg = Exports.bytes(Exports.of("<-><&,&->=\\,=-><<,\\->\uFFFF&,\uFFFF->&&", 3, Format.SVG));
        Document document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(svg));
        assertThat(document.getElementsByTagName("desc").item(0).getTextContent())
                .contains("U+FFFF is #", "& is #", "< is #", "= is #", "\\ is #");
    }

    @Test
    void aSizeOfCellMakesOneOutlineInMillimetres() throws IOException {
        Export cut = Exports.of("carpet", 6, Format.SVG).withCellSize(new BigDecimal("0.4"));
        assertThat(Exports.text(cut))
                .contains("width=\"291.6mm\" height=\"291.6mm\" viewBox=\"0 0 729 729\"")
                .containsOnlyOnce("<path");
        assertThat(Exports.warnings(cut)).isEmpty();
        assertThat(Exports.text(cut.withScale(2).withWindow(Exports.window("0,0", "1,3"))))
                .contains("width=\"2.4mm\" height=\"0.8mm\"");
        assertThat(Exports.warnings(Exports.of("carpet", 7, Format.SVG).withCellSize(BigDecimal.ONE)))
                .anyMatch(warning -> warning.contains("cutter"));
    }
}
