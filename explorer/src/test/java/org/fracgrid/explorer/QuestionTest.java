package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Position;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** Slow and failed questions, the pattern's painter, and the Facts and Infer panels. */
class QuestionTest extends InBrowser {
    private static final String COUNTING = "rule=carpet&depth=3&panel=count&pattern=XX/X.";

    @Test
    void aTypedOccurrenceOutlivesAStepThatArrivesMeanwhile() {
        browser.open(COUNTING);
        browser.expectText("#count-answer", "73");
        browser.probe("hold", "find");
        browser.click("#previous");
        browser.type("#occurrence", "5");
        browser.probe("release");
        browser.eventually(() -> assertThat(browser.link()).contains("occurrence=72"));
        browser.find("#occurrence").sendKeys(Keys.ENTER);
        browser.expectText("#occurrence-answer", "--skip 5 ");
    }

    @Test
    void aSlowOccurrenceSaysSoAndIsCalledOffOrReplaced() {
        browser.open(COUNTING);
        browser.expectText("#count-answer", "73");
        browser.probe("hold", "find");
        browser.enter("#occurrence", "70");
        browser.expect(() -> browser.probe("waiting", "find"), 1L);
        assertThat(browser.text("#occurrence-answer")).startsWith("Working");
        browser.find("#occurrence").sendKeys(Keys.ESCAPE);
        browser.expect(() -> browser.probe("waiting", "find"), 0L);
        browser.enter("#occurrence", "71");
        browser.enter("#occurrence", "0");
        browser.expect(() -> browser.probe("waiting", "find"), 1L);
        browser.probe("release");
        browser.expect(() -> browser.exact("#occurrence-answer output"), "0,0");
    }

    @Test
    void coloursThatAreNoLongerWantedAreCalledOff() {
        browser.open("rule=carpet&depth=3&panel=none");
        browser.probe("hold", "colours");
        browser.click("#deep");
        browser.expect(() -> browser.probe("waiting", "colours"), 1L);
        browser.enter("#position", "0,0");
        browser.awaitPicture();
        browser.expect(() -> browser.probe("waiting", "colours"), 0L);
    }

    @Test
    void pageCarriesOnOnceTheServerIsBack() {
        browser.open(COUNTING);
        browser.expectText("#count-answer", "73");
        browser.withoutServer(() -> {
            browser.click("#deeper");
            browser.expectText("#offline", "does not answer");
        });
        browser.expectText("#count-answer", "585");
        browser.awaitPicture();
        assertThat(browser.find("#offline").isDisplayed()).isFalse();
        assertThat(browser.takeErrors()).allMatch(error -> error.contains("net::ERR_"));
    }

    @Test
    void aDragFromTheChosenSymbolPaintsThatSymbol() {
        browser.open("rule=carpet&depth=3&panel=count&pattern=%3FX.");
        browser.expectText("#count-answer", "fracgrid");
        browser.click("#pattern-brushes [aria-label='any symbol']");
        browser.actions()
                .clickAndHold(browser.find("#pattern-cells [title^='column 0']"))
                .moveToElement(browser.find("#pattern-cells [title^='column 1']"))
                .release()
                .perform();
        browser.expect(() -> browser.value("#pattern"), "??.");
    }

    @Test
    void aSwipeLeavesThePatternAloneAndATapPaints() {
        browser.open(COUNTING.replace("XX/X.", "XXXX/XXXX"));
        browser.expectText("#count-answer", "fracgrid");
        touch("row 1, column 1", "row 1, column 1");
        browser.expect(() -> browser.value("#pattern"), "XXXX/X.XX");
        touch("row 0, column 3", "row 0, column 0");
        browser.probe("nextFrame");
        assertThat(browser.value("#pattern")).isEqualTo("XXXX/X.XX");
    }

    private void touch(String from, String to) {
        PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
        Function<String, PointerInput.Origin> cell =
                place -> PointerInput.Origin.fromElement(browser.find("#pattern-cells [title^='" + place + "']"));
        browser.driver.perform(List.of(new Sequence(finger, 0)
                .addAction(finger.createPointerMove(Duration.ZERO, cell.apply(from), 0, 0))
                .addAction(finger.createPointerDown(0))
                .addAction(finger.createPointerMove(Duration.ZERO, cell.apply(to), 0, 0))
                .addAction(finger.createPointerUp(0))));
    }

    @Test
    void formulaIsCopiedAndBoxCountsAreLabelledAndListed() {
        browser.open(COUNTING);
        browser.probe("takeClipboard");
        browser.click("[aria-label='Copy the formula']");
        browser.expect(
                () -> browser.probe("copied"),
                Fractal.named("carpet").count(Stencil.parse("XX/X.")).formula().toString());
        browser.click("#tabs [value=measure]");
        browser.expectText(".plot", "occupied boxes");
        browser.expectText("#boxes-answer table", "3 64 0 64");
    }

    @Test
    void aRefusalThatPointsToTheCommandLineGivesTheCommand() {
        browser.open("rule=carpet&depth=1000&panel=measure&sizes=1000000007");
        browser.expect(
                () -> browser.exact("#boxes-answer code"),
                "fracgrid boxes carpet -d 1000 --sizes 1000000007 --budget 10");
    }

    @Test
    void eachFactIsWorkedOutOnlyWhenItIsOpened() {
        browser.open("rule=thue-morse&depth=3&panel=none");
        assertThat(browser.probe("asked", "info")).isEqualTo(false);
        browser.click("#tabs [value=facts]");
        browser.expect(() -> browser.exact("#info-answer code"), "fracgrid info thue-morse");
        assertThat(Stream.of("patches", "law", "correlate").map(route -> browser.probe("asked", route)))
                .containsOnly(false);

        browser.click("#patches-fact summary");
        browser.expectText("#patches-answer", "1 2\n2 4\n3 6\n4 10\n5 12");
        browser.expectText("#law-answer", "fracgrid formula thue-morse --of patches");

        browser.click("#correlation-fact summary");
        browser.click("#taken [value=limit]");
        browser.type("#reach", "1" + Keys.TAB);
        browser.type("#correlated-values", "0->1,1->-1" + Keys.TAB);
        browser.expectText("#correlation-answer code", "--values");
        WebElement map = browser.find("#correlation-answer .heat-map");
        browser.actions().moveToElement(map, map.getSize().getWidth() / 3, 0).perform();
        browser.expectText("#correlation-answer", "Lag 1: -1/3");
        assertThat(browser.colours("#correlation-answer .heat-map")).containsOnlyKeys(PAPER, INK);
    }

    @Test
    void pastedTermsGiveARuleToExplore() {
        browser.open("panel=none");
        Grid grid = Fractal.named("thue-morse").atDepth(7);
        browser.probe(
                "paste", String.join(", ", Shown.inline(grid, grid.bounds()).split("", 0)));
        browser.expectText("#infer-verdict", "128 cells, drawn in rows. This guess matches every one");
        browser.click("#use-guess");
        browser.expect(() -> browser.value("#depth"), "7");
        browser.enter("#position", "64");
        browser.expect(() -> browser.text("#readout-label"), "Mark");
        browser.press("1");
        expectCells(grid, Position.of(64));
    }

    @Test
    void aFileThatIsTooLargeIsSentToTheCommandLine(@TempDir Path folder) throws IOException {
        browser.open("panel=infer");
        browser.find("#data-file")
                .sendKeys(Files.write(folder.resolve("it's.png"), new byte[3 << 20])
                        .toString());
        browser.expectText("#infer-answer", "limit of 3 MiB");
        assertThat(browser.exact("#infer-answer code")).isEqualTo("fracgrid infer -- 'it'\\''s.png'");
    }

    @Test
    void aDroppedPictureShowsBesideItsRuleWithWhatDiffers() throws IOException {
        Grid grid = Fractal.named("carpet").atDepth(4);
        int side = 81;
        int scale = 4;
        byte[] cells = Client.cellsOf(grid, grid.bounds());
        cells[40 * side + 40] = 1;
        BufferedImage image = new BufferedImage(side * scale, side * scale, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, cells[y / scale * side + x / scale] == 1 ? 0 : 0xFFFFFF);
            }
        }
        browser.open("panel=none");
        browser.probe(
                "drop",
                "mine.png",
                Base64.getEncoder().encodeToString(Client.bytesOf(out -> ImageIO.write(image, "png", out))));
        browser.expectText("#infer-verdict", "81 × 81 cells. This guess gets 1 of them wrong");
        assertThat(browser.exact("#infer-answer code")).isEqualTo("fracgrid infer mine.png");
        assertThat(browser.colours(".comparison [aria-label='The data']"))
                .containsOnlyKeys("rgb(0, 0, 0)", "rgb(255, 255, 255)");
        assertThat(browser.colours(".comparison [aria-label^='The rule']")).containsOnlyKeys(PAPER, INK, HIGHLIGHT);
    }
}
