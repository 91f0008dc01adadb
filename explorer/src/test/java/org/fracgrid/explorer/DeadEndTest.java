package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.model.Position;
import org.junit.jupiter.api.Test;

/** No gesture ends on a blank page without a word, and a link holds the whole question. */
class DeadEndTest extends InBrowser {
    private static final String DEEP_CARPET = "rule=carpet&depth=1000&panel=none";
    /** How far above and left of the centre the whole carpet and the whole dust both have a dark pixel. */
    private static final int DARK = -230;

    private double zoom() {
        return Double.parseDouble(browser.linked("zoom").isEmpty() ? "NaN" : browser.linked("zoom"));
    }

    private void expectDetailPast(double zoom) {
        browser.eventually(() -> assertThat(zoom()).isGreaterThan(zoom));
        browser.awaitPicture();
        browser.eventually(() -> assertThat(browser.colours("#picture")).hasSizeGreaterThan(1));
        browser.expectShown("#plain-note", false);
    }

    @Test
    void wheelOverADarkPixelKeepsTheDetailUnderIt() {
        browser.open(DEEP_CARPET);
        browser.wheelIn(DARK, DARK, 60);
        expectDetailPast(-1541);
    }

    @Test
    void wheelThatOutrunsTheServerLosesNeitherTheDetailNorANotch() {
        browser.open("rule=dust&depth=20&panel=none");
        browser.probe("hold", "detail");
        browser.wheelIn(DARK, DARK, 45);
        browser.probe("release");
        expectDetailPast(4);
        assertThat(browser.colours("#picture")).containsKeys(INK, PAPER);
    }

    @Test
    void pinchesAndDoubleClicksKeepTheDetailUnderThem() {
        browser.open(DEEP_CARPET);
        for (int pinch = 1; pinch <= 7; pinch++) {
            browser.pinch("#picture", DARK, DARK, 16, 512);
            expectDetailPast(-1577 + 5 * pinch);
        }
        browser.open("rule=dust&depth=1000&panel=none");
        for (int click = 1; click <= 7; click++) {
            browser.pointAt(DARK, DARK).doubleClick().perform();
            expectDetailPast(-1577 + 2 * click);
        }
    }

    @Test
    void plainViewSaysSoAndLeadsToTheNearestDetail() {
        browser.open(DEEP_CARPET);
        browser.wheelIn(0, 0, 8);
        browser.expectText("#plain-note", "Only empty cells here");
        browser.click("#show-detail");
        expectDetailPast(-1572);

        browser.open("rule=X->XX/XX,.->.X/..&seed=.&depth=40&panel=none&zoom=-20&centre=200000000000,900000000000");
        browser.expectText("#plain-note", "Only solid cells here");
        browser.open(DEEP_CARPET + "&colours=mean&zoom=-1570&centre=" + Position.parse("3^997,3^997"));
        browser.expectText("#plain-note", "blend into one colour");
        browser.click("#show-detail");
        expectDetailPast(4);
    }

    @Test
    void emptySolidSaysSoAndLeadsToAnotherLayer() {
        browser.open("rule=dust-3d&depth=5&panel=none&layer=100&zoom=6&centre=121,121&camera=-30,22");
        browser.expectText("#plain-note", "Only empty cells here");
        browser.click("#show-detail");
        browser.expectShown("#plain-note", false);
        browser.eventually(() -> assertThat(browser.text("#solid-note")).doesNotContain(" 0 faces"));
    }

    @Test
    void zoomedSolidIsTheSameInAnyWindowAndBesideAnyPanel() {
        browser.open("v=1&rule=menger&depth=4&panel=view&zoom=4.807355&centre=30,40.5&camera=-30,22");
        String faces = browser.text("#solid-note");
        browser.click("#tabs [value=view]");
        browser.expect(() -> browser.linked("panel"), "none");
        browser.awaitPicture();
        assertThat(browser.text("#solid-note")).isEqualTo(faces).contains("faces");

        browser.useScreen(375, 667, 1, "light");
        browser.reload();
        assertThat(browser.text("#solid-note")).isEqualTo(faces);
    }

    @Test
    void reloadAsksTheSameFacts() {
        browser.open("rule=thue-morse&depth=3&panel=facts&fact=patches");
        browser.enter("#largest", "3");
        browser.expectText("#patches-answer code", "1..3");
        browser.click("#correlation-fact summary");
        browser.click("#taken [value=limit]");
        browser.enter("#reach", "2");
        browser.enter("#correlated-values", "0->1,1->-1");
        browser.expectText("#correlation-answer code", "--values");
        String command = browser.exact("#correlation-answer code");
        assertThat(command).contains("-2..2").doesNotContain("-d");

        browser.reload();
        browser.expect(() -> browser.exact("#correlation-answer code"), command);
        browser.click("#patches-fact summary");
        browser.expectText("#patches-answer code", "1..3");

        browser.click("#tabs [value=catalogue]");
        browser.click("#catalogue [value=cantor]");
        browser.expect(() -> browser.linked("rule"), "cantor");
        assertThat(browser.value("#correlated-values")).isEmpty();
    }

    @Test
    void termsAtTheirOwnIndexesAreDrawnBesideTheSameCellsOfTheRule() {
        browser.open("panel=none");
        browser.probe(
                "paste",
                IntStream.range(101, 400)
                        .mapToObj(n -> n + " " + Integer.bitCount(n) % 2)
                        .collect(Collectors.joining("\n")));
        browser.expectText("#infer-verdict", "matches every one");
        browser.expectText(".comparison", "from 101");
        assertThat(browser.probe("picture", ".comparison [aria-label^='The rule']"))
                .isEqualTo(browser.probe("picture", ".comparison [aria-label='The data']"));
    }

    @Test
    void solidOpensWhileItsContextIsLost() {
        browser.open("rule=menger&depth=2&panel=none&camera=-30,22");
        browser.probe("loseContext");
        browser.expectNotice("has stopped WebGL");
        browser.click("#show-solid");
        browser.expectShown(SOLID, true);
        browser.awaitPicture();
        assertThat(browser.colours(SOLID)).hasSizeGreaterThan(10);
    }
}
