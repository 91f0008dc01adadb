package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "vicsek,4,png",
        "dust,3,pbm",
        "triangle,5,tif",
        "carpet,3,csv",
        "cantor,5,png",
        "menger,3,npy",
        "chair,5,npy"
    })
    void anExportGivesItsRuleBack(String name, int depth, String format) {
        String file = export(name, depth, format);
        Outcome outcome = Outcome.of(List.of("infer", file), "");
        Fractal expected = name.equals("menger")
                ? Fractal.parse(Fractal.named(name).toString().replace('X', '1').replace('.', '0'))
                : Fractal.named(name);
        assertThat(Fractal.parse(outcome.out())).hasToString(expected.toString());
        assertThat(outcome.out()).contains("the grid at depth " + depth);
    }

    @Test
    void theJudgesStarsGiveTheCarpet() {
        Outcome outcome = Outcome.of(
                "infer - --json", Outcome.of("judge boj-2447", "27\n").out());
        assertThat(outcome.out())
                .contains("* -> ***/*.*/***", "\"depth\":\"3\"", "\"size\":[\"27\",\"27\"]", "\"differing\":\"0\"");
    }

    @Test
    void withNoRuleTheStatusIsOneAndTheOutputIsNoRuleFile() {
        Outcome outcome = Outcome.of("infer -", "0 1 1 0");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("too few");
        assertThat(Outcome.of("infer - --json", "0 1 1 0").out()).contains("\"ruleFile\":null", "\"reason\"");
    }

    @Test
    void aCropAndAFactorAreFollowed() {
        List<String> args = List.of("infer", export("carpet", 5, "png"), "--crop", "0,81,81,81", "--factor", "9");
        assertThat(Outcome.of(args, "").out()).contains("81x81 cells", "depth 2", "from row 0 and column 81");
    }

    @ParameterizedTest
    @CsvSource({"menger,3,tif", "hilbert,5,png", "paperfolding-2d,5,png", "pascal:5,3,png"})
    void anExportedPictureGivesItsCellsWhateverTheyLookLike(String name, int depth, String format) {
        Fractal guess = Fractal.parse(
                Outcome.of(List.of("infer", export(name, depth, format)), "").out());
        assertThat(guess.uncoded().symbols())
                .hasSameSizeAs(Fractal.named(name).uncoded().symbols());
        assertThat(guess.factors()).isEqualTo(Fractal.named(name).factors());
    }

    @Test
    void givingUpNamesWhatMayHelp() {
        List<String> args = List.of("infer", export("carpet", 3, "pbm"), "--factor", "2");
        assertThat(Outcome.of(args, "").err()).contains("--crop", "leaving out --factor");
        assertThat(Outcome.of("infer -", "0 1 1 0").err())
                .contains("more terms")
                .doesNotContain("--");
    }

    @Test
    void faultsAreNamed() throws IOException {
        String picture = export("carpet", 2, "png");
        assertRefused("--crop: the region must lie inside", picture, "--crop", "0,0,10,9");
        assertRefused("expected TOP,LEFT,HEIGHT,WIDTH", picture, "--crop", "0,0");
        assertRefused("--factor: a factor must be from 2", picture, "--factor", "1");
        assertRefused("convert it to PNG", export("carpet", 2, "svg"));
        Path huge = Files.writeString(folder.resolve("huge.pbm"), "P4\n9000 9000\n");
        assertRefused("2^26", huge.toString());
    }

    private static void assertRefused(String message, String... args) {
        Outcome outcome =
                Outcome.of(Stream.concat(Stream.of("infer"), Stream.of(args)).toList(), "");
        assertThat(outcome.status()).isGreaterThan(1);
        assertThat(outcome.err()).contains(message);
    }

    private String export(String name, int depth, String format) {
        String file = folder.resolve("grid." + format).toString();
        assertThat(Outcome.of(List.of("export", name, "-d", "" + depth, "-o", file), "")
                        .status())
                .isZero();
        return file;
    }
}
