package org.fracgrid.explorer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Quantity;
import org.fracgrid.Stencil;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The questions and editors beside the picture. */
class PanelTest extends InBrowser {
    private static final Position PLACE = Position.parse("3^100/7, 2^150");
    private static final String MARKUP = "<em>a</em>";

    @Test
    void selectsCountsAndJumps() {
        Grid grid = Fractal.named("squiral").atDepth(1000);
        String pattern = Shown.inline(grid, new Window(PLACE, Size.of(2, 3)));
        Stencil stencil = Stencil.parse(pattern);
        browser.open("rule=squiral&depth=1000&panel=count&" + centreOf(PLACE));
        browser.click("#select");
        browser.drag(0, 0, 2 * CELL_PIXELS, CELL_PIXELS);
        browser.expect(() -> browser.value("#pattern"), pattern);
        browser.expect(
                () -> browser.exact("#count-answer output"), grid.count(stencil).toString());
        assertThat(browser.exact("#count-answer code")).isEqualTo("fracgrid count squiral " + pattern + " -d 1000");
        browser.expectText(
                "#formula-answer",
                grid.fractal().count(stencil).formula().toString().strip());
        browser.expect(() -> browser.exact("#occurrence-answer output"), PLACE.toString());

        BigInteger selected = new BigInteger(browser.value("#occurrence"));
        expectOccurrence(grid, stencil, selected);
        browser.click("#next");
        expectOccurrence(grid, stencil, selected.add(ONE));
        browser.enter("#occurrence", "10^900");
        expectOccurrence(grid, stencil, BigInteger.TEN.pow(900));
        browser.click("#previous");
        expectOccurrence(grid, stencil, BigInteger.TEN.pow(900).subtract(ONE));
        browser.enter("#occurrence", "10^999");
        browser.expectText("#occurrence-error", "the occurrences are numbered 0 to");
    }

    private void expectOccurrence(Grid grid, Stencil stencil, BigInteger number) {
        Position position =
                grid.find(stencil, grid.bounds(), number).findFirst().orElseThrow();
        browser.expect(() -> browser.exact("#occurrence-answer output"), position.toString());
        assertThat(browser.value("#occurrence")).isEqualTo(number.toString());
    }

    @Test
    void paintedPatternIsHighlightedWhereItOccurs() {
        Grid grid = Fractal.named("carpet").atDepth(3);
        browser.open("rule=carpet&depth=3&panel=count&" + centreOf(Position.of(4, 4)));
        browser.click("#pattern-brushes [aria-label='symbol X']");
        browser.click("#pattern-cells [title^='row 0, column 0']");
        browser.expect(() -> browser.exact("#count-answer code"), "fracgrid count carpet 'X??/???/???' -d 3");
        assertThat(browser.text("#count-answer output"))
                .isEqualTo(grid.count(Stencil.parse("X??/???/???")).toString());

        // A tinted cell has no symbol's colour, and reads as *.
        browser.type("#pattern", "../..");
        browser.expect(
                () -> browser.probe("cells", 2, 4, CELL_PIXELS), "XXXXXXXXX/XXX***XXX/X.X***X.X/XXX***XXX/XXXXXXXXX");
        browser.click("#next");
        browser.expect(() -> browser.exact("#occurrence-answer output"), "3,3");
        browser.enter("#occurrence", "0");
        expectOccurrence(grid, Stencil.parse("../.."), ZERO);
        browser.press("p");
        expectOccurrence(
                grid, Stencil.parse("../.."), grid.count(Stencil.parse("../..")).subtract(ONE));
    }

    @Test
    void keyboardSelects() {
        browser.open("rule=carpet&depth=3&panel=none&" + centreOf(Position.of(2, 2)));
        browser.press(Keys.chord(Keys.SHIFT, Keys.ARROW_RIGHT, Keys.ARROW_DOWN));
        browser.expect(() -> browser.text("#count-answer output"), "73");
        assertThat(browser.value("#pattern")).isEqualTo("XX/X.");
    }

    @Test
    void pictureFollowsThePaintedAndTheTypedRule() {
        Position centre = Position.of(13, 13);
        browser.open("rule=carpet&depth=4&panel=rule&" + centreOf(centre));
        browser.click("[aria-label='Block of .'] [title^='row 0, column 1']");
        Fractal painted = Fractal.parse("X->XXX/X.X/XXX,.->.X./.../...");
        expectCells(painted.atDepth(4), centre);

        browser.click("#add-symbol");
        browser.expectText("#rule-blocks", "a →");
        browser.click("[aria-label='Block of X'] [title^='row 2, column 2']");
        Fractal widened = Fractal.parse("X->XXX/X.X/XXa,.->.X./.../...,a->aaa/aaa/aaa");
        expectCells(widened.atDepth(4), centre);
        browser.type("#coding", "X->a,a->.");
        Fractal coded = widened.withCoding("X->a,a->.");
        expectCells(coded.atDepth(4), centre);
        browser.type("#seed", ".");
        expectCells(coded.withSeed(".").atDepth(4), centre);

        browser.type("#rule", "X->XX/X");
        browser.expectText("#rule-error", "ragged");
        expectCells(coded.withSeed(".").atDepth(4), centre);
    }

    @Test
    void catalogueChoiceCanBeReshaped() {
        browser.open("panel=catalogue");
        assertThat(browser.findAll("#catalogue button")).hasSameSizeAs(Catalogue.entries());
        browser.expect(() -> browser.find("#catalogue [value=triangle] canvas").getDomProperty("width"), "64");
        browser.click("#catalogue [value=triangle]");
        browser.expect(() -> browser.text("#rule-name"), "triangle");
        browser.click("#tabs [value=rule]");
        browser.type("#rule-shape-columns", "3" + Keys.TAB);
        browser.expect(() -> browser.value("#rule"), "seed: X\n. -> .../...\nX -> X.X/XXX");
    }

    @Test
    void measuresAndPlotAreTheLibrarys() {
        Grid grid = Fractal.named("carpet").atDepth(1000);
        browser.open("rule=carpet&depth=1000&panel=measure");
        for (Quantity quantity : Quantity.all(2)) {
            String row = "#measure-" + quantity.toString().replace(':', '-');
            browser.expect(
                    () -> browser.exact(row + " output"), grid.measure(quantity).toString());
        }
        browser.expectText("#boxes-answer", "fitted slope 1.892789\nTrue slope 1.892789260714");
        browser.enter("#sizes", "1,3,9");
        browser.expect(() -> browser.findAll(".plot circle").size(), 3);
    }

    @Test
    void markupInAnyFieldStaysText() {
        browser.open("rule=menger&depth=2&pattern=X&panel=none");
        browser.enter("#depth", MARKUP);
        browser.expectText("#depth-error", MARKUP);
        browser.enter("#position", MARKUP);
        browser.expectText("#position-error", MARKUP);
        browser.enter("#layer", MARKUP);
        browser.expectText("#layer-error", MARKUP);
        Map<String, List<String>> fields = Map.of(
                "count", List.of("occurrence", "pattern"),
                "rule", List.of("coding", "seed", "rule"),
                "measure", List.of("sizes", "solid"));
        fields.forEach((panel, ids) -> {
            browser.click("#tabs [value=" + panel + "]");
            for (String id : ids) {
                browser.eventually(
                        () -> assertThat(browser.find("#" + id).isDisplayed()).isTrue());
                browser.type("#" + id, id.equals("rule") ? MARKUP : MARKUP + Keys.ENTER);
                String message = id.equals("sizes") ? "#boxes-answer .error" : "#" + id + "-error";
                // A message about the rule says where the fault is, and does not repeat the text.
                browser.expectText(message, panel.equals("rule") ? "character" : MARKUP);
            }
        });
        assertThat(browser.findAll("em")).isEmpty();

        browser.open("rule=<-><b/b<,b->b</<%26,%26->bb/bb&pattern=<b&panel=count&depth=1");
        browser.expect(() -> browser.text("#count-answer output"), "1");
        assertThat(browser.exact("#count-answer code")).contains("'<b'");
    }

    @Test
    void everyPanelFitsAPhoneWithLabelledControlsAndNothingFromElsewhere() {
        browser.useScreen(320, 640, 1, "dark");
        browser.open("rule=menger&depth=100&pattern=X.&occurrence=10");
        assertUsable("header, footer, nav, main");
        for (WebElement tab : browser.findAll("#tabs button")) {
            tab.click();
            browser.expect(() -> browser.findAll("section:not([hidden]) .pending"), List.of());
            assertThat(browser.probe("overflowing")).as(tab.getText()).isEqualTo(List.of());
            assertUsable("section:not([hidden])");
        }
        assertThat(browser.probe("origins")).isEqualTo(List.of(browser.address()));
    }

    private void assertUsable(String part) {
        assertThat(browser.probe("overlapping", part)).isEqualTo(List.of());
        List<?> controls = (List<?>) browser.probe("controls", part);
        assertThat(controls)
                .isNotEmpty()
                .allSatisfy(control ->
                        assertThat(((WebElement) control).getAccessibleName()).isNotBlank());
    }
}
