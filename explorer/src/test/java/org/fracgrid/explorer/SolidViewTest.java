package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.assertj.core.data.Offset;
import org.fracgrid.Fractal;
import org.fracgrid.Quantity;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The 3D view. */
class SolidViewTest extends InBrowser {
    private static final String STAGE = "rgb(233, 232, 227)";

    @Test
    void showsTheSpongesFacesTurnsAndKeepsTheCameraInTheLink() {
        browser.open("rule=menger&depth=3&panel=none");
        browser.click("#show-solid");
        assertThat(Fractal.named("menger").atDepth(3).measure(Quantity.BOUNDARY))
                .isEqualTo(18_048);
        browser.expectText("#solid-note", "A cube is a solid cell. 18,048 faces");
        browser.actions()
                .clickAndHold(browser.find(SOLID))
                .moveByOffset(50, -30)
                .release()
                .sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_UP)
                .perform();
        browser.eventually(() -> assertThat(browser.link()).endsWith("camera=0,0"));

        // Seen from the front, the sponge is the carpet, and its square fills a third of the canvas.
        browser.reload();
        assertThat(3 * (1 - browser.colours(SOLID).get(STAGE))).isCloseTo(512.0 / 729, Offset.offset(0.04));
    }

    @Test
    void slowPictureTurnsInDraftsAndIsSharpAtRest() {
        browser.open("rule=menger&depth=2&panel=none&camera=-30,22");
        browser.awaitPicture();
        long sharp = Long.parseLong(browser.find(SOLID).getDomAttribute("width"));
        assertThat((Long) browser.probe("narrowestWhileTurningSlowly")).isCloseTo(sharp / 2, Offset.offset(1L));
        browser.awaitPicture();
        assertThat(browser.find(SOLID).getDomAttribute("width")).isEqualTo(String.valueOf(sharp));
    }

    @Test
    void layerCutsTheSolidAndOccurrencesAreHighlighted() {
        browser.open("rule=menger&depth=1&panel=count&camera=-30,22");
        browser.expectText("#solid-note", " 72 faces");
        assertThat(pinkShare()).isZero();
        browser.enter("#layer", "2");
        browser.expectText("#solid-note", " 32 faces");
        browser.type("#pattern", "X.X");
        browser.eventually(() -> assertThat(pinkShare()).isPositive());
    }

    private double pinkShare() {
        return browser.colours(SOLID).entrySet().stream()
                .filter(share -> {
                    String[] channels = share.getKey().split("\\D+", -1);
                    return Integer.parseInt(channels[1]) > 2 * Integer.parseInt(channels[2]);
                })
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    @Test
    void deepGridShowsTilesAndItsCardIsSolid() {
        browser.open("rule=dust-3d&depth=1000&panel=catalogue&camera=-30,22");
        browser.expectText("#solid-note", "A cube is a tile that has a solid cell");
        browser.expectText("#solid-note", "24,576 faces");
        browser.eventually(() ->
                assertThat(browser.colours("#catalogue [value=menger] canvas")).hasSizeGreaterThan(10));
    }

    @Test
    void withoutWebGlThePageSaysSoAndKeepsTheSlice() {
        browser.open("rule=menger&depth=3&panel=none");
        browser.probe("loseWebGl");
        browser.click("#show-solid");
        browser.expectNotice("needs WebGL");
        browser.awaitPicture();
        assertThat(browser.find(SOLID).isDisplayed()).isFalse();
        browser.eventually(() -> assertThat(browser.colours("#picture")).containsKey(INK));
    }
}
