package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Conditions, weights, waves, runs, windows and samples, as the page shows them. */
class NewViewsTest extends InBrowser {
    private static final String PERCOLATION = "rule=XX/XX&keep=0.7&depth=5";

    @Test
    void conditionCutsTheSpongeAndLeavesItsRuleToPaint(@TempDir Path folder) {
        browser.saveDownloadsIn(folder);
        browser.open("rule=menger&depth=1&panel=rule&camera=-30,22");
        browser.click("#rule-options summary");
        browser.type("#where", "2*(x+y+z) = 3*(N-1)");
        // The six cubes of the diagonal slice touch only along edges.
        browser.expectText("#solid-note", " 36 faces");
        assertThat(browser.findAll("#rule-blocks figure")).hasSize(3);
        browser.click("#save-rule");
        Path file = folder.resolve("fracgrid.rule");
        browser.eventually(() -> assertThat(file).exists().content().contains("where: 2*(x+y+z) = 3*(N-1)\n"));

        browser.eventually(() -> assertThat(browser.linked("where")).endsWith("N-1%29"));
        browser.reload();
        browser.expectText("#solid-note", " 36 faces");
        browser.click("#tabs [value=measure]");
        browser.expectText("#measure-cells code", "--where");
        assertThat(browser.text("#measure-cells output")).isEqualTo("6");
    }

    @Test
    void ruleOfManyHiddenSymbolsIsDrawnAndNotPainted() {
        Position centre = Position.of(700, 300);
        browser.open("rule=pascal:16&depth=30&panel=rule&" + centreOf(centre));
        browser.expectText("#rule-unpaintable", "too many symbols");
        expectCells(Fractal.parse("pascal:16").atDepth(30), centre);
        browser.click("#zoom-whole");
        browser.expect(() -> browser.linked("zoom"), "");
        browser.awaitPicture();
        // Nothing lies above the triangle's diagonal.
        assertThat(browser.probe("colourAt", 100, -100)).isEqualTo(PAPER);
        assertThat(browser.colours("#picture")).hasSizeGreaterThan(3);
    }

    @Test
    void kroneckerPowerHasARampALegendAndASpectrum() {
        browser.open("rule=kron:[1 2; 0 -4]&depth=2&panel=none&zoom=7&centre=2,2");
        browser.expect(
                () -> browser.text("#ramp-legend").replaceAll("\\s+", " "),
                "Values in view, on a log scale 1 16 -1 -16");
        assertThat(browser.probe("colourAt", -192, -192)).isEqualTo("rgb(243, 230, 162)");
        assertThat(browser.probe("colourAt", 192, 192)).isEqualTo("rgb(20, 40, 75)");
        assertThat(browser.probe("colourAt", -192, 192)).isEqualTo(PAPER);

        browser.open("rule=kron:0.25,0.75&depth=1000&panel=facts&fact=multifractal&q=0..2");
        browser.expect(() -> browser.findAll("#multifractal-answer circle").size(), 3);
        // At q = 2, tau is -log2(1/16 + 9/16).
        browser.expectText("#multifractal-answer table", "2 0.6781 0.6781");
        browser.expectText("#ramp-legend", "Mean size");
    }

    @Test
    void diffractionAndCorrelationAreCopiedAndRunsAreBars() {
        browser.open("rule=cantor&depth=1&panel=facts&fact=correlation&reach=1");
        browser.probe("takeClipboard");
        browser.click("[aria-label='Copy the values of the correlation']");
        browser.eventually(() -> assertThat((String) browser.probe("copied"))
                .startsWith("col,sum,pairs")
                .contains("\n0,2,3"));
        browser.click("[aria-label='Copy the values of the diffraction pattern']");
        browser.eventually(() -> assertThat((String) browser.probe("copied"))
                .startsWith("col,real,imaginary,intensity\n-1,0.25")
                .hasLineCount(4));

        browser.open("rule=carpet&depth=2&panel=facts&fact=runs");
        browser.expectText("#runs-answer table", "1 8\n2 4\n3 4\n9 4");
        assertThat(browser.findAll("#runs-answer rect")).hasSize(4);
    }

    @Test
    void selectedWindowIsMeasuredAndLinked() {
        browser.open("rule=carpet&depth=3&panel=measure&" + centreOf(Position.of(2, 2)));
        browser.click("#window-select");
        browser.drag(0, 0, 2 * CELL_PIXELS, CELL_PIXELS);
        browser.expectText("#measure-cells code", "--at 2,2 --size 2,3");
        browser.reload();
        browser.expect(() -> browser.text("#measure-cells output"), "4");
        browser.expect(() -> browser.exact("#measure-porosity output"), "1/3");
        browser.enter("#window-size", "99,1");
        browser.expectText("#window-error", "inside the grid");
        browser.click("#window-whole");
        browser.expect(() -> browser.text("#measure-cells output"), "512");
    }

    @Test
    void expectationAndSampleAreToldApart() {
        browser.open(PERCOLATION + "&panel=count&pattern=X");
        browser.expect(() -> browser.exact("#count-answer output"), "537824/3125");
        assertThat(browser.text("#count-answer")).startsWith("Expected");
        assertThat(browser.text("#count-heading")).startsWithIgnoringCase("Expected count");
        browser.expectText("#sample-note", "The picture is sample 0");

        browser.click("#next-sample");
        Grid sample = Fractal.parse("keep: 0.7\nsample: 1\nXX/XX").atDepth(5);
        browser.expect(
                () -> browser.exact("#count-answer output"),
                sample.count(Stencil.parse("X")).toString());
        assertThat(browser.text("#count-answer")).contains("--sample 1").doesNotContain("Expected");
        browser.expectText("#chance-note", "about sample 1 alone");
        browser.open(PERCOLATION + "&sample=1&panel=none&" + centreOf(Position.of(9, 9)));
        expectCells(sample, Position.of(9, 9));
    }
}
