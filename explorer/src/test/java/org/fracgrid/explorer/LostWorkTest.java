package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.fracgrid.Fractal;
import org.fracgrid.model.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What was typed or painted outlives Undo, Save, a reload and an emptied field. */
class LostWorkTest extends InBrowser {
    private static final String TYPED = "a->ab,b->ba";

    @Test
    void undoBringsBackARuleThatWasTypedOverOrDeletedAtOnce() {
        browser.open("rule=carpet&panel=rule");
        String all = Keys.chord(Keys.CONTROL, "a");
        String undo = Keys.chord(Keys.CONTROL, "z");
        browser.find("#rule").sendKeys(all, TYPED, all, "c", undo);
        browser.expect(() -> browser.value("#rule"), TYPED);
        browser.find("#rule").sendKeys(Keys.END, "a", Keys.BACK_SPACE.toString().repeat(5), undo);
        browser.expect(() -> browser.value("#rule"), TYPED + "a");
    }

    @Test
    void saveKeepsEveryFieldDespiteAnErrorOrAStoppedServer(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("fracgrid.rule");
        browser.saveDownloadsIn(folder);
        browser.open("rule=" + TYPED + "&seed=b&coding=a->X,b->.&values=X->2&keep=0.5&sample=7&panel=rule");
        browser.type("#keep", "2");
        browser.eventually(() -> assertThat(browser.text("#keep-error")).isNotEmpty());
        browser.click("#save-rule");
        String options = "seed: b\ncoding: a->X,b->.\nvalues: X->2\nkeep: %s\nsample: 7\n";
        browser.eventually(() -> assertThat(file).hasContent(options.formatted("2") + TYPED));
        Files.delete(file);

        browser.withoutServer(() -> {
            browser.type("#keep", "1/3");
            browser.expectShown("#offline", true);
            browser.click("#save-rule");
            browser.eventually(() -> assertThat(file).hasContent(options.formatted("1/3") + TYPED));
        });
        browser.expectShown("#offline", false);
        assertThat(browser.takeErrors()).allMatch(error -> error.contains("net::ERR_"));
        assertThat(Fractal.parse(options.formatted("1/3") + TYPED).sample()).hasValue(7);
    }

    @Test
    void unfinishedPaintingOutlivesAReloadAndBack() {
        browser.open("rule=table&depth=9&pattern=%3F%3F&panel=rule");
        Object legend = browser.probe("legend");
        browser.click("#rule-resized [value='0']");
        browser.type("#rule-shape-rows", "3" + Keys.TAB);
        browser.expectShown("#stale-note", true);
        String unfinished = browser.value("#rule");

        browser.reload();
        assertThat(Stream.of("#rule", "#depth", "#pattern").map(browser::value)).containsExactly(unfinished, "9", "??");
        assertThat(browser.probe("legend")).isEqualTo(legend);
        browser.type("#rule-shape-rows", "3" + Keys.TAB);
        browser.expectShown("#stale-note", false);

        browser.driver.navigate().back();
        browser.expect(() -> browser.value("#rule"), unfinished);
        browser.type("#rule-shape-rows", "2" + Keys.TAB);
        browser.expectShown("#stale-note", false);
        assertThat(browser.value("#depth")).isEqualTo("9");
    }

    @Test
    void emptyingSeedAfterPaintingKeepsThePicture() {
        Position centre = Position.of(13, 13);
        browser.open("rule=carpet&seed=XX&depth=3&panel=rule&" + centreOf(centre));
        browser.click("[aria-label='Block of X'] [title^='row 0, column 0']");
        browser.type("#seed", Keys.BACK_SPACE.toString() + Keys.TAB);
        browser.expect(() -> browser.value("#seed"), "XX");
        expectCells(Fractal.parse(".XX/X.X/XXX").withSeed("XX").atDepth(3), centre);
    }

    @Test
    void emptyingCodingRemovesIt() {
        for (String rule : List.of("paperfolding", "coding:+a->X,b->X,c->X%0Aa->ab,b->cd,c->ca,d->db")) {
            browser.open("panel=rule&rule=" + rule);
            assertThat((Map<?, ?>) browser.probe("legend")).hasSize(2);
            browser.type("#coding", Keys.BACK_SPACE);
            browser.expect(() -> ((Map<?, ?>) browser.probe("legend")).size(), 4);
        }
    }

    @Test
    void strokeThatOvershootsTheBlockGoesOn() {
        browser.open("rule=carpet&panel=rule");
        browser.actions()
                .clickAndHold(browser.find("[aria-label='Block of X'] [title^='row 0, column 0']"))
                .moveByOffset(110, 0)
                .moveByOffset(0, 58)
                .moveToElement(browser.find("[aria-label='Block of X'] [title^='row 2, column 1']"))
                .release()
                .perform();
        browser.eventually(() -> assertThat(browser.value("#rule")).contains("X -> .../X.X/X.."));
    }

    @Test
    void pastedRuleAndOpenedPictureAreRulesAndAPaintedGuessIsNoGuess(@TempDir Path folder) throws IOException {
        browser.open("panel=none");
        for (String rule : List.of("XXX/X.X/XXX", "pascal:5")) {
            browser.probe("paste", rule);
            browser.expect(() -> browser.text("#rule-name"), rule);
        }
        BufferedImage corner = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        corner.setRGB(1, 1, 0xFFFFFF);
        Path file = folder.resolve("corner.png");
        ImageIO.write(corner, "png", file.toFile());
        browser.find("#rule-file").sendKeys(file.toString());
        browser.eventually(() -> assertThat(browser.value("#rule")).endsWith("X -> XX/X."));

        browser.probe("paste", "// A guess from 64 terms\n// It fits\nseed: 0\n0 -> 01\n1 -> 10");
        browser.click("[aria-label='Block of 1'] [title^='column 0']");
        browser.expect(() -> browser.value("#rule"), "seed: 0\n0 -> 01\n1 -> 00");
    }
}
