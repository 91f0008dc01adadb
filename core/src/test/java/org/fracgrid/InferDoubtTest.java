package org.fracgrid;

import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fracgrid.Guesses.guess;
import static org.fracgrid.Guesses.reason;
import static org.fracgrid.Guesses.show;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pictures in which some lattice finds a small rule that is not the one that a person sees. */
class InferDoubtTest {
    @ParameterizedTest
    @CsvSource({"127,64,0,0", "128,128,64,64", "192,64,64,0"})
    void aMarginIsNoPartOfTheSeed(int width, int height, int left, int top) {
        Fractal triangle = Fractal.parse(".X/XX");
        Canvas canvas = new Canvas(width, height, WHITE).ink(BLACK);
        Guess guess = guess(
                canvas.fill(show(triangle, 6), 'X', area(left, top, 64, 64)).inference());
        assertThat(guess.fractal()).hasToString(triangle.toString());
        assertThat(guess.pixels()).contains(new Window(Position.of(top, left), Size.of(64, 64)));
    }

    @Test
    void dustBetweenLinesOfTextWithColourFringes() {
        Fractal dust = Fractal.named("dust");
        Canvas canvas = new Canvas(460, 290, new Color(0x0C0C0C));
        Color[] fringes = {new Color(0xB06010), Color.LIGHT_GRAY, new Color(0x1060B0)};
        for (int fringe = 0; fringe < fringes.length; fringe++) {
            canvas.ink(fringes[fringe]).scribble(fringe, 4 - fringe, 22).scribble(fringe, 268 - fringe, 4);
        }
        canvas.ink(Color.LIGHT_GRAY).fill(show(dust, 3), 'X', area(8, 29, 216, 216));
        assertThat(guess(canvas.inference()).fractal()).hasToString(dust.toString());
    }

    @Test
    void aCornerInAFrameWithACaption() {
        Fractal carpet = Fractal.named("carpet");
        Canvas canvas = new Canvas(180, 210, BLACK).ink(WHITE);
        canvas.pen.fillRect(5, 5, 170, 200);
        canvas.ink(BLACK)
                .fill(Guesses.corner(carpet, 5, 150, 150), 'X', area(15, 45, 150, 150))
                .scribble(80, 15, 2);
        assertThat(guess(canvas.inference()).fractal()).hasToString(carpet.toString());
    }

    @ParameterizedTest
    @CsvSource({
        "3,12,XFYFX+F+YFXFY-F-XFYFX,YFXFY-F-XFYFX+F+YFXFY",
        "4,8,+YF-XFX-FY+,-XF+YFY+FX-",
    })
    void aCurveIsNoGrid(int depth, int step, String forX, String forY) {
        String moves = "X";
        for (int level = 0; level < depth; level++) {
            moves = moves.replace("X", "x").replace("Y", forY).replace("x", forX);
        }
        Path2D curve = new Path2D.Double();
        curve.moveTo(9.5, 9.5);
        int[] heading = {step, 0};
        for (int move : moves.chars().toArray()) {
            if (move == 'F') {
                curve.lineTo(
                        curve.getCurrentPoint().getX() + heading[0],
                        curve.getCurrentPoint().getY() + heading[1]);
            } else if (move == '+' || move == '-') {
                int turn = move == '+' ? 1 : -1;
                heading = new int[] {-turn * heading[1], turn * heading[0]};
            }
        }
        int side = curve.getBounds().width + 18;
        Canvas canvas = new Canvas(side, side, WHITE).ink(BLACK);
        canvas.pen.draw(curve);
        assertThat(reason(canvas.inference())).contains("in doubt");
    }

    @Test
    void theGridLinesOfRandomCellsAndAWeaveMerelyRepeat() {
        Random random = new Random(4);
        Canvas cells = new Canvas(144, 144, BLACK);
        Canvas weave = new Canvas(144, 144, BLACK);
        for (int row = 0; row < 24; row++) {
            for (int column = 0; column < 24; column++) {
                cells.ink(random.nextBoolean() ? Color.RED : Color.CYAN)
                        .pen
                        .fillRect(6 * column + 1, 6 * row + 1, 4, 4);
                weave.ink((row + column) % 4 < 2 ? Color.RED : WHITE).pen.fillRect(6 * column, 6 * row, 6, 6);
            }
        }
        assertThat(reason(cells.inference())).containsAnyOf("no grid", "in doubt");
        assertThat(reason(weave.inference())).contains("in doubt");
    }

    @Test
    void stackedStagesHaveNoRuleButTheLastOneHas() {
        Fractal cantor = Fractal.named("cantor");
        Canvas canvas = new Canvas(283, 130, WHITE).ink(BLACK);
        for (int stage = 0; stage < 5; stage++) {
            canvas.fill(show(cantor, stage), 'X', area(20, 20 + 20 * stage, 243, 8));
        }
        assertThat(reason(canvas.inference())).contains("in doubt");
        Window last = new Window(Position.of(90, 0), Size.of(30, 283));
        assertThat(guess(canvas.inference().withCrop(last)).fractal()).hasToString(cantor.toString());
    }

    @Test
    void coloursThatFollowARuleAreNotMergedIntoOne() {
        Canvas canvas = new Canvas(220, 220, WHITE);
        canvas.cells(
                show(Fractal.named("pascal:7"), 2),
                area(12, 12, 196, 196),
                (cell, place) -> canvas.ink(cell == '0' ? WHITE : Color.getHSBColor((cell - '1') / 6f, 1, 0.6f))
                        .pen
                        .fill(place));
        assertThat(reason(canvas.inference())).contains("colours that follow a rule");
    }

    @Test
    void anUprightTriangleOfSquaresHasHiddenSymbolsAndASeedOfTwo() {
        Canvas canvas = new Canvas(148, 148, WHITE).ink(BLACK);
        for (int row = 0; row < 32; row++) {
            for (int column = 0; column <= row; column++) {
                if ((column & ~row) == 0) {
                    canvas.pen.fillRect(10 + 2 * (31 - row) + 4 * column, 10 + 4 * row, 4, 4);
                }
            }
        }
        Guess guess = guess(canvas.inference());
        assertThat(show(guess.fractal(), 6).chars().filter(cell -> cell == 'X')).hasSize(2 * 729);
    }

    private static Rectangle2D area(double left, double top, double width, double height) {
        return new Rectangle2D.Double(left, top, width, height);
    }
}
