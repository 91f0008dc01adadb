package org.fracgrid;

import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fracgrid.Guesses.guess;
import static org.fracgrid.Guesses.reason;
import static org.fracgrid.Guesses.show;

import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferPictureTest {
    private static final String CARPET = grid("carpet", 4);

    @Test
    void whiteOnBlackAtFivePixelsACell() {
        Canvas canvas = new Canvas(1215, 1215, BLACK).ink(WHITE).fill(grid("carpet", 5), 'X', area(0, 0, 1215, 1215));
        assertThat(assertReads(canvas, "carpet", 5).meanings()).isEqualTo(Map.of(".", "#000000", "X", "#ffffff"));
    }

    @ParameterizedTest
    @CsvSource({"carpet,4,243,243", "dust,4,243,243", "triangle,6,192,192", "bedford-mcmullen,4,243,160"})
    void greyOnNearBlackWithAMargin(String name, int depth, int width, int height) {
        Canvas canvas = new Canvas(330, 300, new Color(0x101014)).ink(Color.GRAY);
        Guess guess = assertReads(canvas.fill(grid(name, depth), 'X', area(31, 17, width, height)), name, depth);
        assertThat(guess.pixels()).contains(new Window(Position.of(17, 31), Size.of(height, width)));
    }

    @ParameterizedTest
    @CsvSource({"carpet,3,27", "triangle,5,32"})
    void aTerminalWithALineOfTextAboveTheFigure(String name, int depth, int side) {
        Canvas canvas = new Canvas(480, 620, new Color(0x1E1E1E)).smooth().ink(Color.LIGHT_GRAY);
        canvas.scribble(4, 3, 40).cells(grid(name, depth), area(4, 20, 9 * side, 17 * side), (cell, place) -> {
            for (int arm = 0; arm < 3 && cell == 'X'; arm++) {
                double dx = 3 * Math.sin(arm * Math.PI / 3);
                double dy = 3 * Math.cos(arm * Math.PI / 3);
                double x = place.getCenterX();
                double y = place.getY() + 6;
                canvas.pen.draw(new Line2D.Double(x - dx, y - dy, x + dx, y + dy));
            }
        });
        assertReads(canvas, name, depth);
    }

    @Test
    void orangeOnPaleBlueAsABitmap() throws IOException {
        Canvas canvas = new Canvas(324, 324, new Color(0xD2E6FA)).ink(Color.ORANGE);
        assertReads(canvas.fill(grid("vicsek", 4), 'X', area(0, 0, 324, 324)).savedAs("bmp"), "vicsek", 4);
    }

    @ParameterizedTest
    @CsvSource({"carpet,4,57,63", "triangle,7,100,90", "saltire,5,100,100"})
    void aCornerThatEndsInMidTile(String name, int depth, int rows, int columns) {
        String corner = Guesses.corner(Fractal.named(name), depth, rows, columns);
        Canvas canvas = new Canvas(4 * columns, 4 * rows, WHITE).ink(BLACK);
        Guess guess = guess(
                canvas.fill(corner, 'X', area(0, 0, 4 * columns, 4 * rows)).inference());
        assertThat(guess.size()).isEqualTo(Size.of(rows, columns));
        assertThat(show(guess.fractal(), guess.depth())).isEqualTo(grid(name, depth));
    }

    @Test
    void aSmoothPlotInAWhiteFrameWhoseColourTheFigureShares() {
        Rectangle2D area = area(30.3, 22.6, 4.15 * 81, 4.15 * 81);
        assertReads(new Canvas(400, 380, WHITE).smooth().ink(BLACK).fill(CARPET, 'X', area), "carpet", 4);
        assertReads(new Canvas(400, 380, WHITE).smooth().ink(BLACK).fill(CARPET, '.', area), "carpet", 4);
    }

    @Test
    void aJpegWithOblongCells() throws IOException {
        Canvas canvas = new Canvas(432, 443, new Color(0xF0F0C8)).ink(new Color(0x3050C0));
        assertReads(canvas.fill(CARPET, 'X', area(0, 0, 432, 443)).savedAs("jpeg"), "carpet", 4);
    }

    @Test
    void cellsThatAreSmallOutlinedShapes() {
        Canvas canvas = new Canvas(500, 500, WHITE).smooth().ink(Color.BLUE);
        canvas.cells(grid("triangle", 6), area(13, 12, 473, 473), (cell, place) -> {
            if (cell == 'X') {
                canvas.pen.draw(new Ellipse2D.Double(place.getX() + 1, place.getY() + 1, 5.4, 5.4));
            }
        });
        assertReads(canvas, "triangle", 6);
    }

    @Test
    void aPlotWithAxesTitleAndGridLines() {
        Rectangle2D area = area(70, 40, 500, 500);
        Canvas canvas = new Canvas(640, 600, WHITE).smooth().ink(new Color(0x440154));
        canvas.pen.fill(area);
        canvas.ink(new Color(0xFDE725)).fill(grid("h", 4), 'X', area);
        canvas.ink(Color.GRAY).cells(CARPET, area, (cell, place) -> canvas.pen.draw(place));
        canvas.ink(BLACK).scribble(240, 14, 20).pen.draw(area);
        for (int tick = 0; tick < 500; tick += 62) {
            canvas.scribble(40, 35 + tick, 2).pen.drawLine(64, 43 + tick, 70, 43 + tick);
            canvas.scribble(64 + tick, 550, 2).pen.drawLine(73 + tick, 540, 73 + tick, 546);
        }
        assertReads(canvas, "h", 4);
    }

    @Test
    void whiteOnNothingAtAPitchBelowTwo() {
        Canvas canvas = new Canvas(400, 400, new Color(0, true)).ink(WHITE);
        assertReads(canvas.fill(grid("carpet", 5), 'X', area(0, 0, 400, 400)), "carpet", 5);
    }

    @ParameterizedTest
    @CsvSource({"pascal:5,3,125", "chair,6,64", "paperfolding-2d,6,64", "rule-150,6,64"})
    void severalColoursAndHiddenSymbolsSurvive(String name, int depth, int side) {
        List<Color> inks = List.of(WHITE, BLACK, Color.RED, Color.BLUE, Color.GREEN);
        Canvas canvas = new Canvas(3 * side + 30, 3 * side + 30, Color.LIGHT_GRAY);
        canvas.cells(
                grid(name, depth),
                area(11, 16, 3 * side, 3 * side),
                (cell, place) -> canvas.ink(inks.get(cell - '0')).pen.fill(place));
        Guess guess = guess(canvas.inference());
        StringBuilder digits = new StringBuilder();
        for (char symbol : show(guess.fractal(), depth + 1).toCharArray()) {
            String colour = guess.meanings().get(String.valueOf(symbol));
            digits.append(colour == null ? "\n" : "" + inks.indexOf(Color.decode(colour)));
        }
        assertThat(digits.toString()).isEqualTo(grid(name, depth + 1));
    }

    @Test
    void aBarHasOneAxis() {
        Canvas canvas = new Canvas(540, 80, WHITE).ink(BLACK);
        assertReads(canvas.fill(grid("cantor", 5), 'X', area(20, 20, 486, 40)), "cantor", 5);
    }

    @Test
    void holesShadedBySizeAreOneBackground() {
        Canvas canvas = new Canvas(243, 243, BLACK);
        List<Color> shades = List.of(Color.YELLOW, Color.ORANGE, Color.RED, Color.WHITE);
        for (int depth = 4; depth > 0; depth--) {
            canvas.ink(shades.get(depth - 1)).fill(grid("carpet", depth), '.', area(0, 0, 243, 243));
        }
        assertReads(canvas, "carpet", 4);
    }

    @Test
    void strayCellsAreCountedAndLocated() {
        Guess guess = guess(withTwoStrays(3).inference());
        assertThat(show(guess.fractal(), 4)).isEqualTo(CARPET);
        assertThat(guess.differences().stream()).containsExactly(30 * 81 + 40, 77 * 81 + 2);
        assertThat(guess.symbols().get(guess.cells()[30 * 81 + 40])).isEqualTo("X");
        assertThat(guess.ruleFile()).contains("takes 2 of");
    }

    @Test
    void aLosslessPictureWithAPixelACellIsNotMended() {
        assertThat(reason(withTwoStrays(1).inference())).contains("gets 2 of this lossless", "row 30 and column 40");
    }

    private static Canvas withTwoStrays(int scale) {
        Canvas canvas = new Canvas(81 * scale, 81 * scale, WHITE).ink(BLACK);
        canvas.fill(CARPET, 'X', area(0, 0, 81 * scale, 81 * scale));
        canvas.pen.fillRect(40 * scale, 30 * scale, scale, scale);
        canvas.ink(WHITE).pen.fillRect(2 * scale, 77 * scale, scale, scale);
        return canvas;
    }

    @Test
    void aCropChoosesOneOfTwoFigures() {
        Canvas canvas = new Canvas(400, 200, WHITE).ink(BLACK).fill(CARPET, 'X', area(10, 10, 162, 162));
        canvas.fill(grid("vicsek", 4), 'X', area(220, 20, 162, 162));
        Guess guess = guess(canvas.inference().withCrop(new Window(Position.of(5, 200), Size.of(190, 200))));
        assertThat(show(guess.fractal(), 4)).isEqualTo(grid("vicsek", 4));
        assertThat(guess.pixels()).contains(new Window(Position.of(20, 220), Size.of(162, 162)));
    }

    @Test
    void noiseShadingAndWritingGetNoRule() throws IOException {
        Random random = new Random(8);
        Canvas noise = new Canvas(162, 162, WHITE);
        noise.cells(
                CARPET,
                area(0, 0, 162, 162),
                (cell, place) ->
                        noise.ink(random.nextBoolean() ? BLACK : WHITE).pen.fill(place));
        Canvas blobs = new Canvas(200, 160, Color.CYAN).smooth();
        for (int blob = 0; blob < 25; blob++) {
            Color[] shades = {new Color(random.nextInt()), new Color(0, true)};
            blobs.pen.setPaint(new RadialGradientPaint(
                    random.nextInt(200), random.nextInt(160), 10f + random.nextInt(50), new float[] {0.3f, 1}, shades));
            blobs.pen.fillRect(0, 0, 200, 160);
        }
        Canvas writing = new Canvas(200, 160, WHITE).smooth().ink(BLACK);
        for (int line = 0; line < 9; line++) {
            writing.scribble(4, 17 * line, 5 + random.nextInt(17));
        }
        for (Canvas canvas : List.of(noise, blobs.savedAs("jpeg"), writing)) {
            assertThat(reason(canvas.inference())).containsAnyOf("no grid", "in doubt");
        }
        assertThat(reason(new Canvas(81, 81, WHITE).inference())).contains("one colour only");
    }

    private static Guess assertReads(Canvas canvas, String name, int depth) {
        Guess guess = guess(canvas.inference());
        assertThat(guess.fractal()).hasToString(Fractal.named(name).toString());
        assertThat(guess.depth()).isEqualTo(depth);
        assertThat(guess.size())
                .isEqualTo(Fractal.named(name).atDepth(depth).bounds().size());
        assertThat(guess.differing()).isZero();
        return guess;
    }

    private static String grid(String name, int depth) {
        return show(Fractal.named(name), depth);
    }

    private static Rectangle2D area(double left, double top, double width, double height) {
        return new Rectangle2D.Double(left, top, width, height);
    }
}
