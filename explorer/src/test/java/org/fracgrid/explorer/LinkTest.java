package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.openqa.selenium.Keys;

/** The address as the page's state. */
class LinkTest extends InBrowser {
    @ParameterizedTest
    @CsvFileSource(resources = "links-v1.txt", delimiter = '|', quoteCharacter = '`')
    void storedLinkOpensAsItDidAndIsWrittenBackTheSame(
            String link, String position, String cells, String selector, String answer) {
        browser.open(link);
        assertThat((String) browser.probe("notices")).isEmpty();
        browser.expect(() -> browser.exact("#readout"), position);
        if (cells != null) {
            browser.expect(() -> browser.probe("cells", cells.contains("/") ? 1 : 0, 3, CELL_PIXELS), cells);
        }
        browser.expectText(selector, answer);

        String panel = link.replaceFirst(".*panel=(\\w+).*", "$1");
        browser.click("#tabs [value=" + panel + "]");
        // A zoomed 3D link gains the frame that it was opened in.
        browser.expect(
                () -> link.contains("frame=") ? browser.link() : browser.link().replaceFirst("&frame=[^&]*", ""),
                link.replace("panel=" + panel, "panel=none"));
    }

    @Test
    void digitsInAStoredPatternAreStillCellsThoughTypedOnesAreAmbiguous() {
        browser.open("v=1&rule=pascal:11&depth=1&panel=count&pattern=10");
        browser.expect(() -> browser.text("#count-answer output"), "10");
        browser.type("#pattern", "10");
        browser.expectText("#pattern-error", "ambiguous");
        browser.expect(() -> browser.linked("pattern"), "+10");
        browser.reload();
        browser.expectText("#pattern-error", "ambiguous");
    }

    @Test
    void reloadAndBackRestoreTheState() {
        Grid grid = Fractal.named("carpet").atDepth(1000);
        Position place = Position.parse("3^999+10, 10");
        browser.open("");
        browser.expect(browser::link, "v=1&rule=carpet&depth=6&panel=catalogue");
        browser.click("#deep");
        browser.enter("#position", "3^999+10, 10");
        expectCells(grid, place);
        browser.awaitPicture();
        browser.press(Keys.ARROW_DOWN);
        String link = "v=1&rule=carpet&depth=1000&panel=catalogue&" + centreOf(moved(place, 1, 0)) + "&mark=" + place;
        browser.expect(browser::link, link);

        browser.driver.navigate().refresh();
        browser.awaitPicture();
        expectCells(grid, moved(place, 1, 0));
        browser.click("#catalogue [value=dust]");
        browser.eventually(() -> assertThat(browser.link()).contains("rule=dust"));
        browser.driver.navigate().back();
        expectCells(grid, moved(place, 1, 0));
        assertThat(browser.link()).isEqualTo(link);
        browser.driver.navigate().back();
        browser.expect(() -> List.of(browser.value("#depth"), browser.text("#magnification")), List.of("1000", "1×"));
    }

    @Test
    void badLinkIsExplainedAndKept() {
        browser.open("v=2&rule=dust");
        browser.expectNotice("a format that this release of fracgrid does not know");
        assertThat(browser.link()).isEqualTo("v=2&rule=dust");

        browser.open("v=1&rule=dust&depth=-1&centre=here");
        browser.expectNotice("malformed or out of range: depth, centre");

        browser.open("v=1&rule=XX/X./X");
        browser.expectText("#rule-error", "ragged");
        assertThat(browser.value("#rule")).isEqualTo("XX/X./X");
        assertThat(browser.link()).isEqualTo("v=1&rule=XX/X./X");
    }
}
