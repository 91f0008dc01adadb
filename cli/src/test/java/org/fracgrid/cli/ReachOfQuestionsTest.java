package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fracgrid.cli.command.Commands;
import org.fracgrid.cli.console.Arguments;
import org.fracgrid.query.Questions;
import org.fracgrid.query.form.Field;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.page.Routes;
import org.fracgrid.query.result.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A question is written once: batch and the explorer give what the command line does, and none passes over an option. */
class ReachOfQuestionsTest {
    private static final Routes ROUTES = new Routes("carpet");

    private static final List<String> COMMANDS = List.of(
            "show menger -d 2 --where x+y<N",
            "show XX/XX --keep 0.7 --sample 2 -d 3",
            "show kron:1/3,-2 -d 2 --separator ,",
            "count pascal:3 -d 2",
            "count pascal:3 1/1 -d 3",
            "count XX/XX XX --keep 3/4 -d 0..3",
            "count XX/XX XX --keep 0.9 --sample 1 -d 5 --size 23",
            "find pascal:3 1 -d 3 --limit 7",
            "find XX/XX X. --keep 3/4 --sample 1 -d 5 --limit 2",
            "formula pascal:3 1/1",
            "formula pascal:3 --of boundary",
            "formula pascal:3 --of patches",
            "info 0->00,1->12,2->1",
            "patches pascal:3 --size 1,2 -d 2 --list",
            "correlate pascal:3 -d 2 --lags 0,-1..1",
            "measure pascal:3 cells -d 2 --size 8",
            "measure rudin-shapiro sum --values 0->1,1->-1/2 --size 1000",
            "measure pascal:3 porosity -d 2",
            "boxes pascal:3 -d 3 --sizes 2,5",
            "runs 0->00/00,1->11/20,2->10/02 -d 3",
            "fourier 0->00/00,1->11/20,2->10/02 -d 3 --k 0..1,-1..1",
            "multifractal kron:1,2,5 --q -1..1",
            "list pascal:3");

    /** A text for each option that changes the answer to the commands above, wherever it is taken. */
    private static final Map<String, String> TEXTS = texts("""
            seed=0 coding=1->0 order=(2) where=x<y keep=1/2 sample=7 pixels=2 ink=light depth=1 mod=2 at=1,0 size=3 to=2,2
            along=1,1 length=2 solid=2 and=1,1=2 up-to=symmetry chars=X->o separator=; skip=1 limit=1 of=cells by=slice
            lags=1,1 sizes=3 offset=1 edges=drop scale=2 axis=row q=3 k=1,1 per=5 list= gliding=""");

    private static Map<String, String> texts(String pairs) {
        return Stream.of(pairs.split("\\s+", -1))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    static List<String> commands() {
        return COMMANDS;
    }

    @Test
    void everyQuestionThatNeedsNoFileIsTried() {
        Set<String> tried = new HashSet<>(Set.of("export", "infer", "judge"));
        COMMANDS.forEach(command -> tried.add(Outcome.words(command).get(0)));
        assertThat(tried).containsExactlyInAnyOrderElementsOf(Questions.NAMES);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void batchAndTheExplorerGiveTheSameKeys(String command) throws IOException {
        List<String> words = Outcome.words(command);
        String json = Outcome.of(command + " --json").answer();
        assertThat(Outcome.of("batch", words.stream().collect(Collectors.joining("\",\"", "[\"", "\"]")))
                        .answer())
                .isEqualTo(json);

        Fields fields = fieldsOf(words);
        Result request = new Result();
        fields.names().forEach(name -> request.put(name, fields.all(name).get(0).replaceFirst("^$", "true")));
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        request.writeJson(body);
        String answer = new String(
                ROUTES.answer(words.get(0), body.toByteArray(), line -> {}).json(), UTF_8);
        String withStrings = json.replaceAll("\":(-?[0-9][0-9.eE+-]*)(?=[,}])", "\":\"$1\"");
        assertThat(JsonValues.object(answer)).containsAllEntriesOf(JsonValues.object(withStrings));
        assertThat((String) JsonValues.object(answer).get("command")).startsWith("fracgrid " + words.get(0));
    }

    private static Fields fieldsOf(List<String> words) {
        return Arguments.split(Commands.form(words.get(0)), words.subList(1, words.size()));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void anOptionActsOrIsRefused(String command) {
        List<String> words = Outcome.words(command);
        Outcome without = Outcome.of(command);
        Fields given = fieldsOf(words);
        List<String> idle = Commands.form(words.get(0)).fields().stream()
                .filter(field -> TEXTS.containsKey(field.name()) && !given.has(field.name()))
                .map(field ->
                        "--" + field.name() + (field.use() == Field.Use.FLAG ? "" : "=" + TEXTS.get(field.name())))
                .filter(option -> {
                    Outcome with = Outcome.of(command + " " + option);
                    assertThat(with.err()).as(option).doesNotContain("internal error");
                    return with.equals(without);
                })
                .toList();
        assertThat(idle).isEmpty();
    }
}
