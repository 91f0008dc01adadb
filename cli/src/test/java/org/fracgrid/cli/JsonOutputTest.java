package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonOutputTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            show triangle -d 1               | {"rows":["X.","XX"]}
            show X.//.X -d 1                 | {"layers":[["X."],[".X"]]}
            count dust .. -d 2               | {"count":"48"}
            count cantor X -d 1..2           | {"results":[{"depth":"1","count":"2"},{"depth":"2","count":"4"}]}
            find dust X -d 1 --skip 1 --limit 2 | {"positions":[["0","2"],["2","0"]],"more":true}
            patches thue-morse --size 2..3   | {"results":[{"size":"2","count":"4"},{"size":"3","count":"6"}]}
            patches cantor --size 2 -d 1 --list | {"count":"2","patches":[{"patch":"X.","count":"1","first":["0"]},{"patch":".X","count":"1","first":["1"]}]}
            patches thue-morse --size 0      | {"count":"1"}
            patches carpet --size 1,2..3     | {"results":[{"size":"2","count":"4"},{"size":"3","count":"8"}]}
            patches thue-morse --size 1 --list --up-to abelian | {"count":"2","patches":[{"patch":"0","frequency":"1/2","frequencyDecimal":"0.500000000000000000000000000000","frequencyExact":"1/2"},{"patch":"1","frequency":"1/2","frequencyDecimal":"0.500000000000000000000000000000","frequencyExact":"1/2"}]}
            measure carpet boundary -d 2     | {"boundary":"80"}
            boxes carpet -d 3 --sizes 2 --gliding | {"boxes":[{"size":"2","lacunarity":"28561/23409","decimal":1.220086291597}]}
            """)
    void isOneLineWithIntegersAsStrings(String commandLine, String json) {
        assertThat(Outcome.of(commandLine + " --json").answer()).isEqualTo(json + "\n");
    }

    @Test
    void aFormulaHasItsFunctionClosedFormAndFrequency() {
        assertThat(json("formula carpet XX"))
                .containsEntry("numerator", List.of("0", "4"))
                .containsEntry("denominator", List.of("1", "-11", "24"))
                .containsEntry("closedForm", "(4*8^n - 4*3^n)/5")
                .containsEntry("validFrom", "0")
                .containsEntry("frequency", "0");
        assertThat(json("formula thue-morse 011")).containsEntry("frequency", "1/6");
        assertThat(json("formula a->bb,b->aa a")).containsEntry("frequency", null);
        assertThat(json("formula a->abc,b->acc,c->ccc a"))
                .containsEntry("closedForm", null)
                .containsEntry("validFrom", null);
    }

    @Test
    void anIrrationalFrequencyHasADecimalAndAnExactForm() {
        assertThat(json("formula fibonacci b"))
                .containsEntry("frequency", null)
                .containsEntry("frequencyExact", "(3-sqrt(5))/2")
                .containsEntry("frequencyDecimal", "0.381966011250105151795413165634")
                .containsKeys("radicalForm", "radicalFrom");
    }

    @Test
    void aLawHasItsRecurrencesAndClosedForm() {
        assertThat(json("formula triangle --of patches"))
                .containsEntry("base", "2")
                .containsEntry("closedForm", "4*n^2 - 6*n + 4")
                .containsKeys("recurrences", "validFrom", "firstTerms", "closedFrom");
    }

    @Test
    void aMeasureOutOfReachIsNull() {
        assertThat(json("measure table --solid 0 --touch corner -d 100"))
                .containsEntry("components", null)
                .containsKeys("cells", "boundary", "bonds", "vertices", "neighbours:4", "euler", "holes", "dimension");
    }

    @Test
    void boxesHaveARowForEachSizeAndTheSlope() {
        assertThat(json("boxes carpet -d 2 --sizes 1,3"))
                .containsEntry("slope", new BigDecimal("1.892789260714"))
                .containsEntry(
                        "boxes",
                        List.of(
                                Map.of("size", "1", "occupied", "64", "full", "64", "mixed", "0"),
                                Map.of("size", "3", "occupied", "8", "full", "0", "mixed", "8")));
    }

    @Test
    void aCheckKnowsScaledPicturesAndSwappedColumns() {
        assertThat(Outcome.of("boxes carpet -d 2 --scale 2 --check -", "2,64\n3,32\n6,8\n")
                        .answer())
                .contains("occupied");
        Outcome swapped = Outcome.of("boxes carpet -d 2 --check - --json", "24,2\n8,3\n9,4\n");
        assertThat(JsonValues.object(swapped.out())).containsEntry("swapped", true);
    }

    @Test
    void anOffsetThatACheckNamesCanBeAskedFor() {
        assertThat(Outcome.of("boxes plane:4,2 -d 4 --sizes 2,3 --offset bounding-box")
                        .answer())
                .contains("\n2,13021,", "\n3,7225,");
    }

    @Test
    void aCheckListsItsMatches() {
        Outcome matched = Outcome.of("boxes carpet -d 6 --check - --json", "2,82680\n4,23340\n");
        assertThat((List<?>) JsonValues.object(matched.answer()).get("matches"))
                .first()
                .isEqualTo(Map.of("kind", "occupied", "edges", "pad", "offset", "0", "colours", "plain"));
        Outcome missed = Outcome.of("boxes carpet -d 6 --check - --json", "2,82680\n4,23341\n");
        assertThat(missed.status()).isOne();
        assertThat(JsonValues.object(missed.out()))
                .containsEntry("matches", List.of())
                .containsEntry("differences", List.of(Map.of("size", "4", "table", "23341", "exact", "23340")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\", "<", "&", "'", "█", "😀"})
    void symbolsStayText(String symbol) {
        assertThat(json("show " + symbol + "./.. -d 1")).containsEntry("rows", List.of(symbol + ".", ".."));
    }

    @Test
    void quotesAndSpacesFromCharsStayText() {
        Outcome shown = Outcome.of(List.of("show", "cantor", "-d", "1", "--chars", "X->\\,.-> ", "--json"), "");
        assertThat(JsonValues.object(shown.answer())).containsEntry("rows", List.of("\\ \\"));
    }

    private static Map<String, Object> json(String commandLine) {
        String line = Outcome.of(commandLine + " --json").answer();
        assertThat(line).hasLineCount(1);
        return JsonValues.object(line);
    }
}
