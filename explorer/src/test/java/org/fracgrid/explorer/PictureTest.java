package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.assertj.core.data.Offset;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.WheelInput;

/** The canvas, and every way of moving it. */
class PictureTest extends InBrowser {
    private static final int ARROW_PIXELS = 48;
    private static final Grid SQUIRAL = Fractal.named("squiral").atDepth(1000);
    private static final Position PLACE = Position.parse("3^1000/7, 2^1500");
    private static final String AT_PLACE = "rule=squiral&depth=1000&panel=none&" + centreOf(PLACE);

    @ParameterizedTest
    @ValueSource(strings = {"carpet", "chair", "cantor", "bedford-mcmullen", "fibonacci-2d", "carpet then vicsek"})
    void zoomsFromTheWholeGridToCellsWithSomethingToSee(String name) {
        browser.open("rule=" + name + "&panel=none");
        browser.click("#deep");
        browser.click("#zoom-cells");
        browser.expect(() -> browser.text("#readout-label"), "Mark");
        expectCells(Fractal.parse(name).atDepth(1000), Position.parse(browser.exact("#readout")));
        assertThat(browser.text("#readout")).containsPattern("\\d{6}…\\d{6} \\(\\d+ digits\\)");
        String around = (String) browser.probe("cells", name.equals("cantor") ? 0 : 4, 4, CELL_PIXELS);
        assertThat(around.replace("/", "").chars().distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void goesToAnExpressionAndPansByOneCell() {
        browser.open("rule=squiral&depth=1000&panel=none");
        browser.enter("#position", "3^1000, 0");
        browser.expectText("#position-error", "is outside the grid");
        browser.enter("#position", "3^1000/7, 2^1500");
        expectCells(SQUIRAL, PLACE);
        browser.awaitPicture();
        browser.press(Keys.ARROW_RIGHT);
        expectCells(SQUIRAL, moved(PLACE, 0, 1));
        browser.press(Keys.ARROW_UP);
        expectCells(SQUIRAL, moved(PLACE, -1, 1));
        browser.drag(0, 0, 0, -CELL_PIXELS);
        expectCells(SQUIRAL, moved(PLACE, 0, 1));
        browser.pointAt(3 * CELL_PIXELS, -2 * CELL_PIXELS).perform();
        browser.expect(() -> browser.exact("#readout"), moved(PLACE, -2, 4).toString());
    }

    @Test
    void wheelAndPinchZoomAboutThePointer() {
        browser.open(AT_PLACE);
        WebElement picture = browser.find("#picture");
        browser.pointAt(5 * CELL_PIXELS, 0)
                .scrollFromOrigin(WheelInput.ScrollOrigin.fromElement(picture, 5 * CELL_PIXELS, 0), 0, 200)
                .perform();
        browser.eventually(() -> assertThat(browser.link()).contains("zoom=4&"));
        assertThat(browser.exact("#readout")).isEqualTo(moved(PLACE, 0, 5).toString());

        browser.open(AT_PLACE.replace("zoom=5", "zoom=4"));
        browser.pinch("#picture", 0, 0, 100, 200);
        expectCells(SQUIRAL, PLACE);
    }

    @Test
    void layerControlPicksTheSlice() {
        String rule = "a->ab/bb//ba/aa,b->bb/ab//aa/ba";
        Grid grid = Fractal.parse(rule).atDepth(1000);
        browser.open("rule=" + rule + "&depth=1000&" + centreOf(Position.parse("3^600, 5^400")));
        browser.enter("#layer", "7^300");
        expectCells(grid, Position.parse("7^300, 3^600, 5^400"));
        browser.press("]");
        expectCells(grid, Position.parse("7^300+1, 3^600, 5^400"));
    }

    @Test
    void zoomedOutAPixelIsTheMeanColourOfItsTile() {
        // Every tile of this rule is three quarters ink.
        browser.open("rule=X->XX/X.,.->.X/XX&depth=1000&colours=mean&panel=none");
        assertThat(browser.probe("colourAt", 17, 40)).isEqualTo("rgb(86, 107, 134)");
        assertThat(browser.probe("legend")).isEqualTo(Map.of(PAPER, ".", "rgb(29, 58, 95)", "X"));
    }

    @Test
    void zoomedOutPictureKeepsItsHolesInPlaceWhilePanning() {
        // The grid is 3^1000 * 2^-1574.5 = 1411 pixels long, and the view is on the top left corner of its middle hole.
        Position corner = Position.parse("3^999, 3^999");
        browser.open("rule=carpet&depth=1000&panel=none&zoom=-1574.5&centre=" + corner);
        for (int x = 0; x > -100; x -= ARROW_PIXELS) {
            int edge = x;
            browser.eventually(() -> {
                assertThat(browser.probe("colourAt", edge + 2, 2)).isEqualTo(PAPER);
                assertThat(browser.probe("colourAt", edge - 2, 2)).isNotEqualTo(PAPER);
                assertThat(browser.probe("colourAt", edge + 2, -2)).isNotEqualTo(PAPER);
            });
            browser.press(Keys.ARROW_RIGHT);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            carpet then vicsek |                   | 7
            XX/X. then dust    |                   | 9
            fibonacci-2d       |                   | 20
            XX/.X              | X->XX/.X,.->../.. | 12
            """)
    void zoomedOutPictureOfAnyShapeHasTheMeanOfTheBuiltCells(String rule, String coding, int depth) {
        Grid grid = (coding == null ? Fractal.parse(rule) : Fractal.parse(rule).withCoding(coding)).atDepth(depth);
        int zoom = -3;
        int patchPixels = 40;
        int patchCells = patchPixels << -zoom;
        long middle = grid.bounds().size().lengths().get(0).longValue() / 3;
        browser.open("rule=" + rule + "&coding=" + Objects.toString(coding, "") + "&depth=" + depth
                + "&panel=none&colours=mean&zoom=" + zoom + "&centre=" + middle + "," + middle);
        List<String> codes = grid.fractal().symbols();
        Map<String, Integer> reds = new HashMap<>();
        ((Map<?, ?>) browser.probe("legend"))
                .forEach((colour, code) ->
                        reds.put((String) code, Integer.valueOf(((String) colour).split("\\D+", -1)[1])));
        for (int down = -2; down < 2; down++) {
            for (int right = -2; right < 2; right++) {
                Position at = Position.of(middle + (long) down * patchCells, middle + (long) right * patchCells);
                byte[] cells = Client.cellsOf(grid, new Window(at, Size.of(patchCells)));
                double red = IntStream.range(0, cells.length)
                        .map(cell -> reds.get(codes.get(cells[cell])))
                        .average()
                        .orElseThrow();
                assertThat(((Number) browser.probe("meanRed", right * patchPixels, down * patchPixels, patchPixels))
                                .doubleValue())
                        .isCloseTo(red, Offset.offset(6.0));
            }
        }
    }

    @Test
    void denseDarkScreenHasSharpCellsAndDownloadsThem(@TempDir Path folder) throws IOException {
        browser.useScreen(800, 500, 2, "dark");
        browser.saveDownloadsIn(folder);
        browser.open(AT_PLACE.replace("none", "view"));
        expectCells(SQUIRAL, PLACE);
        int width = 2 * browser.find("#picture").getSize().getWidth();
        assertThat(browser.find("#picture").getDomProperty("width")).isEqualTo(String.valueOf(width));

        browser.click("#download");
        Path file = folder.resolve("fracgrid-depth-1000.png");
        browser.eventually(() -> assertThat(file).isNotEmptyFile());
        BufferedImage image = ImageIO.read(file.toFile());
        int rgb = image.getRGB(image.getWidth() / 2, image.getHeight() / 2);
        assertThat(image.getWidth()).isEqualTo(width);
        assertThat(browser.probe("colourAt", 0, 0))
                .isEqualTo("rgb(%d, %d, %d)".formatted((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF));
    }
}
