package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.Grid;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests of the page. They share one browser, and each fails if the page logs an error. */
abstract class InBrowser {
    /** A cell's length after zooming to single cells. */
    static final int CELL_PIXELS = 32;

    static final String SOLID = "#solid-picture";
    static final String PAPER = "rgb(255, 254, 251)";
    static final String INK = "rgb(29, 58, 95)";
    static final String HIGHLIGHT = "rgb(240, 24, 124)";

    private static final int REACH = 4;

    Browser browser;

    @RegisterExtension
    final BeforeEachCallback sharing = context -> browser = context.getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .getOrComputeIfAbsent(Browser.class, type -> launch(), Browser.class);

    private static Browser launch() {
        try {
            return new Browser();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @BeforeEach
    void useDesktop() {
        browser.useScreen(1100, 700, 1, "light");
    }

    @AfterEach
    void pageLoggedNoError() {
        if (browser != null) {
            assertThat(browser.takeErrors()).isEmpty();
        }
    }

    /** Waits until the canvas has, around its centre, the cells that {@code show} prints around a position. */
    void expectCells(Grid grid, Position centre) {
        int rowReach = grid.fractal().axes() == 1 ? 0 : REACH;
        int axes = centre.coordinates().size();
        Size size = Size.of(1, 2L * rowReach + 1, 2L * REACH + 1);
        Window window = new Window(
                moved(centre, -rowReach, -REACH), new Size(size.lengths().subList(3 - axes, 3)));
        browser.expect(() -> browser.probe("cells", rowReach, REACH, CELL_PIXELS), Shown.inline(grid, window));
    }

    static Position moved(Position position, int down, int right) {
        List<BigInteger> coordinates = new ArrayList<>(position.coordinates());
        int last = coordinates.size() - 1;
        coordinates.set(last, coordinates.get(last).add(BigInteger.valueOf(right)));
        if (down != 0) {
            coordinates.set(last - 1, coordinates.get(last - 1).add(BigInteger.valueOf(down)));
        }
        return new Position(coordinates);
    }

    /** Returns the middle of a cell, as a link writes it. */
    static String centreOf(Position cell) {
        return "zoom=5&centre=" + cell.toString().replace(",", ".5,") + ".5";
    }
}
