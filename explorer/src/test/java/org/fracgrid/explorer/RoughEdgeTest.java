package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import org.fracgrid.model.Position;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Messages can be read, work can be stopped, and a phone shows what matters. */
class RoughEdgeTest extends InBrowser {

    @Test
    void solidIsZoomedByAPinchAndPannedByADrag() {
        browser.open("rule=menger&depth=3&panel=none&zoom=5&centre=4,4&camera=-30,22");
        browser.pinch(SOLID, 0, 0, 100, 200);
        browser.expect(() -> browser.linked("zoom"), "6");
        browser.awaitPicture();
        String centre = browser.linked("centre");
        browser.actions()
                .keyDown(Keys.SHIFT)
                .clickAndHold(browser.find(SOLID))
                .moveByOffset(-128, 0)
                .release()
                .keyUp(Keys.SHIFT)
                .perform();
        browser.eventually(() -> assertThat(browser.linked("centre")).isNotEqualTo(centre));
        assertThat(browser.linked("camera")).isEqualTo("-30,22");
    }

    @Test
    void solidShowsWhichOccurrenceIsCurrent() {
        browser.open("rule=menger&depth=1&panel=count&pattern=XXX&camera=-30,22");
        browser.click("#next");
        browser.expectText("#solid-note", "The current occurrence is yellow");
        browser.awaitPicture();
        Object first = browser.probe("picture", SOLID);
        browser.click("#next");
        browser.expectText("#occurrence-answer", "row 2");
        browser.awaitPicture();
        assertThat(browser.value("#layer")).isEqualTo("0");
        assertThat(browser.probe("picture", SOLID)).isNotEqualTo(first);
    }

    @Test
    void messagesAreWholeAndPlainAndGoWithTheirCause() {
        browser.open("rule=menger&depth=2&pattern=X&panel=count");
        browser.enter("#occurrence", "-1");
        browser.expectText("#occurrence-error", "numbered 0 to 399");
        browser.enter("#layer", "99");
        browser.expectText("#layer-error", "outside the grid");
        browser.find("#layer-slider").sendKeys(Keys.ARROW_RIGHT);
        browser.expect(() -> browser.text("#layer-error"), "");

        browser.useScreen(320, 640, 1, "light");
        browser.open("rule=a->ab/ba/ab,b->ba/ab,c->abc/cba&panel=rule");
        assertThat(browser.text("#rule-error")).isNotEmpty().doesNotContain("a->ab/ba/ab");
        assertThat(browser.probe("isWhole", "#rule-messages")).isEqualTo(true);

        browser.open("rule=bedford-mcmullen&panel=facts&fact=patches&largest=2");
        browser.expectText("#law-answer", "can prove no law");
        assertThat(browser.findAll("#law-answer .error")).isEmpty();
    }

    @Test
    void workIsStoppedAndAskedAgain() {
        browser.open("rule=carpet&depth=3&panel=none&pattern=XX/X.");
        browser.probe("hold", "count");
        browser.click("#tabs [value=count]");
        browser.expect(() -> browser.probe("waiting", "count"), 1L);
        browser.click("#count-answer .pending button");
        browser.expect(() -> browser.probe("waiting", "count"), 0L);
        browser.probe("release");
        browser.click("#count-answer .stopped button");
        browser.expectText("#count-answer", "73");
    }

    @Test
    void footerLeavesAMarkThatTheArrowsHaveLeft() {
        browser.open("rule=carpet&depth=4&panel=none&mark=40,24&" + centreOf(Position.of(40, 40)));
        browser.probe("takeClipboard");
        browser.expect(() -> browser.text("#readout-label"), "Mark");
        browser.press(Keys.ARROW_RIGHT.toString().repeat(3) + "c");
        browser.expect(() -> browser.probe("copied"), "40,43");
    }

    @Test
    void ruleWhoseFirstLayerIsNearlyBlankOpensOnAFullerOne() {
        browser.open("panel=catalogue");
        browser.click("#catalogue [value=fredkin]");
        browser.eventually(() -> assertThat(browser.linked("layer")).isNotEmpty());
        browser.click("#catalogue [value=menger]");
        browser.expect(() -> browser.linked("rule") + browser.linked("layer"), "menger");
    }

    @Test
    void phoneKeepsTheSelectionTheCountAndThePositionInSight() {
        browser.useScreen(320, 640, 1, "light");
        browser.open("rule=squiral&depth=1000&" + centreOf(Position.parse("3^999, 2^1500")));
        assertThat(browser.probe("isWhole", "#readout")).isEqualTo(true);
        browser.click("#select");
        browser.drag(0, 5 * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS);
        browser.find("#count-answer output");
        browser.expect(() -> browser.probe("isInSight", "#count-answer output"), true);
        browser.eventually(() -> assertThat(browser.colours("#picture")).containsKey(HIGHLIGHT));
        assertThat(browser.linked("centre")).startsWith(Position.parse("3^999+6") + ",");

        browser.click("#tabs [value=view]");
        browser.expectShown("#zoom-cells", false);
        browser.open("rule=fibonacci-2d&panel=facts");
        browser.expectText("#info-answer", "frequency of d");
        assertThat(browser.probe("isWhole", "#info-answer .lines > div")).isEqualTo(true);
    }
}
