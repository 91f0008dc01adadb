package org.fracgrid.explorer;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.Quantity;
import org.fracgrid.Stencil;
import org.fracgrid.model.Touch;
import org.fracgrid.query.page.Routes;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The API against the library and known values, where grids are too large for a naive twin. */
class ApiTest {
    @AutoClose
    private static final Client CLIENT = Client.start();

    @Test
    void catalogueListsTheLibrarysRulesAndTheStartingOne() {
        Client.Response catalogue = CLIENT.ask("catalogue");
        assertThat(catalogue.get("start")).isEqualTo("carpet");
        assertThat(catalogue.get("rules"))
                .isEqualTo(Catalogue.entries().stream()
                        .map(entry -> Map.of(
                                "name", entry.name(), "example", entry.example(), "description", entry.description()))
                        .toList());
    }

    @Test
    void numbersAreWorkedOutExactly() {
        assertThat(CLIENT.ask("numbers", "text", "(3^100-1)/2, 1e3").get("numbers"))
                .isEqualTo(List.of(BigInteger.valueOf(3).pow(100).shiftRight(1).toString(), "1000"));
    }

    @Test
    void deepCountFormulaFindAndRankAgree() {
        BigInteger holes = BigInteger.valueOf(8).pow(1000).divide(BigInteger.valueOf(7));
        assertThat(CLIENT.ask("count", "rule", "carpet", "depth", 1000, "pattern", "XX/X.")
                        .get("count"))
                .isEqualTo(holes.toString());
        Client.Response formula = CLIENT.ask("formula", "rule", "thue-morse", "pattern", "00");
        assertThat(formula.get("frequency")).isEqualTo("1/6");
        assertThat(formula.get("text"))
                .isEqualTo(Fractal.named("thue-morse")
                        .count(Stencil.parse("00"))
                        .formula()
                        .toString());
        for (BigInteger skip : List.of(holes.divide(BigInteger.valueOf(17)), holes.subtract(ONE))) {
            List<?> position =
                    (List<?>) CLIENT.ask("find", "rule", "carpet", "depth", 1000, "pattern", "XX/X.", "skip", skip)
                            .get("position");
            String at = position.get(0) + "," + position.get(1);
            assertThat(CLIENT.ask("show", "rule", "carpet", "depth", 1000, "at", at, "size", 2)
                            .get("block"))
                    .isEqualTo("XX/X.");
            assertThat(CLIENT.ask("rank", "rule", "carpet", "depth", 1000, "pattern", "XX/X.", "at", at)
                            .get("rank"))
                    .isEqualTo(skip.toString());
        }
    }

    @ParameterizedTest
    @CsvSource({"cantor,X", "saltire,X", "menger,.", "chair,12"})
    void measuresAreTheLibrarys(String name, String solid) {
        Fractal fractal = Fractal.named(name).withSolid(solid);
        for (Quantity quantity : Quantity.all(fractal.axes())) {
            for (Map.Entry<String, Touch> touch :
                    Map.of("face", Touch.FACE, "corner", Touch.CORNER).entrySet()) {
                if (!quantity.allows(touch.getValue())) {
                    continue;
                }
                Object[] fields = {
                    "rule", name, "depth", 3, "quantity", quantity, "solid", solid, "touch", touch.getKey()
                };
                assertThat(CLIENT.ask("measure", fields).get("value"))
                        .isEqualTo(fractal.atDepth(3)
                                .measure(quantity.withTouch(touch.getValue()))
                                .toString());
            }
        }
    }

    @Test
    void boxesOfTheCarpetHaveItsDimensionAsTheirSlope() {
        Client.Response answer = CLIENT.ask("boxes", "rule", "carpet", "depth", 2);
        assertThat(answer.get("boxes"))
                .isEqualTo(List.of(
                        Map.of("size", "1", "occupied", "64", "full", "64", "mixed", "0"),
                        Map.of("size", "3", "occupied", "8", "full", "0", "mixed", "8"),
                        Map.of("size", "9", "occupied", "1", "full", "0", "mixed", "1")));
        assertThat(answer.get("slope")).isEqualTo("1.892789260714");
        assertThat(CLIENT.ask("measure", "rule", "carpet", "quantity", "dimension")
                        .get("value"))
                .isEqualTo("1.892789260714");
    }

    @ParameterizedTest
    @ValueSource(strings = {"carpet", "dust", "menger"})
    void raisedContrastShowsADeepFractalWhoseMeanIsBlank(String name) {
        Client.Response colours = CLIENT.ask("colours", "rule", name, "depth", 1000, "palette", "#fffefb,#1d3a5f");
        assertThat(colours.get("mean")).isEqualTo(List.of("#fffefb", "#fffefb"));
        assertThat(colours.get("contrast")).isEqualTo(List.of("#fffefb", "#1d3a5f"));
    }

    @Test
    void aTileThatNeverGrowsDoesNotBlankThePicture() {
        // A third of Chacon's word is 1, but its tiles are all those of 0 and single cells.
        List<?> contrast = (List<?>)
                CLIENT.ask("colours", "rule", "chacon", "depth", 1000, "level", 995, "palette", "#000000,#000009")
                        .get("contrast");
        assertThat(contrast.get(0)).isEqualTo("#000003");
    }

    @Test
    void readsWhatTheCommandLineReads() {
        assertThat((List<?>) CLIENT.ask("boxes", "rule", "carpet", "depth", 2, "sizes", "1..4")
                        .get("boxes"))
                .hasSize(4);
        assertThat(CLIENT.ask("measure", "rule", "saltire", "depth", 2, "quantity", "components", "touch", "Corner")
                        .get("value"))
                .isEqualTo("1");
        assertThat(CLIENT.ask("count", "rule", "carpet", "depth", 1, "pattern", "{\"XX\"}")
                        .get("count"))
                .isEqualTo("4");
        Client.Response ring = CLIENT.ask("pattern", "rule", "carpet", "pattern", "['XXX','X.X','XXX']");
        assertThat(ring.get("size")).isEqualTo(List.of("3", "3"));
        assertThat(ring.get("cells")).isEqualTo(List.of("X", "X", "X", "X", ".", "X", "X", "X", "X"));
        assertThat(CLIENT.ask("measure", "rule", "bedford-mcmullen", "quantity", "dimension")
                        .get("hausdorff"))
                .isEqualTo(Fractal.named("bedford-mcmullen")
                        .dimension()
                        .hausdorff()
                        .orElseThrow()
                        .toPlainString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            count   | {"rule":"carpet","pattern":"X?/[^.]X","depth":"10^2"}            | count carpet 'X?/[^.]X' -d '10^2'
            count   | {"rule":"XX/X.","pattern":"X","depth":2,"at":"1,1","size":"2,3"} | count XX/X. X -d 2 --at 1,1 --size 2,3
            find    | {"rule":"hadamard","pattern":"-+","depth":3,"skip":"2"}          | find -d 3 --skip 2 --limit 1 -- hadamard -+
            formula | {"rule":"a->a',\\n'->'a","coding":"a->$","pattern":"$"}          | formula ''\\''->'\\''a,a->a'\\''' '$' --seed a --coding 'a->$'
            show    | {"rule":"carpet","seed":"X.","depth":1}                          | show carpet --seed X. -d 1
            measure | {"rule":"saltire","quantity":"euler","touch":"corner","depth":2} | measure saltire euler -d 2 --touch corner
            measure | {"rule":"chair","quantity":"dimension","solid":"1,2","depth":2}  | measure chair dimension --solid 1,2
            boxes   | {"rule":"dust","depth":4,"sizes":"2,2^2"}                        | boxes dust -d 4 --sizes '2,2^2'
            """)
    void answerCarriesItsCommandLine(String route, String request, String command) {
        assertThat(CLIENT.post(route, request).join().get("command")).isEqualTo("fracgrid " + command);
    }

    @Test
    void ruleDescribesItsSeedAndCoding() {
        Client.Response rule = CLIENT.ask("rule", "rule", "a->ab\nb->ca\nc->cc", "seed", "ba", "coding", "a->+, b->-");
        Map.of(
                        "factors", List.of("2"),
                        "symbols", List.of("a", "b", "c"),
                        "blocks", List.of("ab", "ca", "cc"),
                        "seed", "ba",
                        "seedSize", List.of("2"),
                        "codes", List.of("+", "-", "c"),
                        "coding", List.of("0", "1", "2"),
                        "maxDepth", "10000")
                .forEach((key, value) -> assertThat(rule.get(key)).as(key).isEqualTo(value));
        assertThat(rule.get("background")).isNull();
    }

    @Test
    void coloursOfALayerAreThoseOfItsOwnCells() {
        assertThat(CLIENT.ask("colours", "rule", "menger", "depth", 3, "layer", 13, "palette", "#fffefb,#1d3a5f")
                        .get("mean"))
                .isEqualTo(List.of("#fffefb", "#ebeded"));
    }

    @Test
    void aFileIsSentAsBytes() {
        byte[] wide = "\ufeffX.X\r\n.X.".getBytes(StandardCharsets.UTF_16LE);
        assertThat(CLIENT.ask("text", "data", wide).get("text")).isEqualTo("X.X\n.X.");
        String rule = (String) CLIENT.ask("open", "data", "P1 3 1 1 0 1".getBytes(UTF_8), "name", "a.pbm")
                .get("rule");
        assertThat(CLIENT.ask("show", "rule", rule, "depth", 2).get("block")).isEqualTo("X.X...X.X");
        assertThat(CLIENT.ask("count", "rule", "saltire", "depth", 2, "file", "a.txt", "data", wide)
                        .get("command"))
                .isEqualTo("fracgrid count saltire -f a.txt -d 2");
    }

    @Test
    void detailThroughTheLayersLeavesAnEmptyOne() {
        Object[] gap = {"rule", "dust-3d", "depth", 50, "at", "3^50/2,0,0", "size", "1,9,9", "through", "false"};
        assertThat(CLIENT.ask("detail", gap).get("position")).isNull();
        gap[gap.length - 1] = "true";
        List<?> position = (List<?>) CLIENT.ask("detail", gap).get("position");
        String at = position.stream().map(String::valueOf).collect(Collectors.joining(","));
        assertThat(CLIENT.ask("show", "rule", "dust-3d", "depth", 50, "at", at, "size", 1)
                        .get("block"))
                .isEqualTo("X");
    }

    @Test
    void manualNamesEveryRoute() throws IOException {
        String manual = Files.readString(Path.of("../docs/scripting.md"));
        assertThat(new Routes("carpet").names())
                .allSatisfy(name -> assertThat(manual).contains("`" + name + "`"));
    }

    @Test
    void theRulesValuesAreLeftOutWhereTheyPlayNoPart() {
        Object[] fields = {"rule", "thue-morse", "values", "0->1,1->-1", "depth", 3, "pattern", "1"};
        assertThat(CLIENT.ask("count", fields).get("command")).isEqualTo("fracgrid count thue-morse 1 -d 3");
        assertThat(CLIENT.ask("matches", fields).bytes("starts")).containsExactly(0, 1, 1, 0, 1, 0, 0, 1);
        fields[6] = "quantity";
        fields[7] = "sum";
        assertThat(CLIENT.ask("measure", fields).get("value")).isEqualTo("0");
    }

    @Test
    void usualBoxesStopAtAWindowsLongestSide() {
        assertThat(CLIENT.ask("boxes", "rule", "triangle", "depth", 7, "at", "1,1", "size", "5,9")
                        .get("command"))
                .asString()
                .contains("--sizes 1,2,4,8")
                .doesNotContain("16");
    }

    @Test
    void aRefusalDoesNotBeginByQuotingItsField() {
        assertThat(CLIENT.ask("rule", "rule", "a->ab,b->ac").error()).startsWith("character 11: ");
        assertThat(CLIENT.ask("rule", "rule", "carpet", "where", "x < ?").error())
                .startsWith("character 5: ");
    }

    @Test
    void anExportComesAsBytes() {
        assertThat(CLIENT.ask("export", "rule", "cantor", "depth", 1, "format", "pbm")
                        .bytes("data"))
                .startsWith("P4".getBytes(UTF_8))
                .endsWith(0b1010_0000);
    }
}
