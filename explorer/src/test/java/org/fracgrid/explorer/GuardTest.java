package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.query.page.Routes;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the server refuses, and how it says so. */
class GuardTest {
    @AutoClose
    private static final Client CLIENT = Client.unhurried();

    private static final int PORT = CLIENT.explorer().address().getPort();
    private static final String OWN_HOST = "Host: " + CLIENT.host();

    @Test
    void listensOnLoopback() {
        assertThat(CLIENT.explorer().address()).hasHost("127.0.0.1");
    }

    @Test
    void portInUseOrOutOfRangeIsNamed() {
        assertThatThrownBy(() -> Explorer.start(PORT, "carpet"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("port " + PORT + " is already in use");
        assertThatThrownBy(() -> Explorer.start(65_536, "carpet")).hasMessage("a port must be from 0 to 65535");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GET /", "POST /api/v1/catalogue"})
    void onlyItsOwnHostAndOriginAreServed(String request) throws IOException {
        for (String host : List.of(CLIENT.host(), "localhost:" + PORT)) {
            assertThat(CLIENT.exchange(request, "Host: " + host, "Origin: http://" + host))
                    .startsWith("HTTP/1.1 200");
        }
        for (String host : List.of("other.test:" + PORT, "localhost.other.test:" + PORT, "localhost", "")) {
            assertThat(CLIENT.exchange(request, "Host: " + host))
                    .startsWith("HTTP/1.1 403")
                    .contains("the Host must be");
        }
        assertThat(CLIENT.exchange(request)).startsWith("HTTP/1.1 403");
        assertThat(CLIENT.exchange(request, OWN_HOST, "Host: other.test")).startsWith("HTTP/1.1 403");
        for (String origin : List.of("http://other.test", "null", "http://127.0.0.1", "https://" + CLIENT.host())) {
            assertThat(CLIENT.exchange(request, OWN_HOST, "Origin: " + origin))
                    .startsWith("HTTP/1.1 403")
                    .contains("the Origin must be");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "GET /, 200",
        "HEAD /, 200",
        "POST /api/v1/catalogue, 200",
        "POST /api/v1/count, 400",
        "POST /api/v1/nothing, 404",
        "GET /api/v1/catalogue, 405",
        "POST /, 405",
        "GET /../Page.class, 404",
        "GET /%2e%2e/Page.class, 404",
        "GET /page/main.js, 404",
        "GET /nothing.js, 404",
        "GET /./main.js, 404"
    })
    void everyResponseHasTheStrictPolicy(String request, int status) throws IOException {
        String headers = CLIENT.exchange(request, OWN_HOST).split("\r\n\r\n", 2)[0];
        assertThat(headers)
                .startsWith("HTTP/1.1 " + status)
                .containsIgnoringCase("Content-Security-Policy: default-src 'none'; script-src 'self';")
                .contains("frame-ancestors 'none'")
                .containsIgnoringCase("X-Content-Type-Options: nosniff")
                .doesNotContainIgnoringCase("unsafe-", "Access-Control-Allow");
    }

    @Test
    void everyFileOfThePageIsServed() throws IOException {
        Path page = Path.of("src/main/resources/org/fracgrid/explorer/page");
        try (Stream<Path> files = Files.walk(page)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name =
                        page.relativize(file).toString().replace('\\', '/').replace("index.html", "");
                assertThat(CLIENT.exchange("GET /" + name, OWN_HOST)).as(name).startsWith("HTTP/1.1 200");
            }
        }
    }

    @Test
    void ruleIsNeverAPath(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("good.rule"), "a -> ab\nb -> ba\n");
        assertThat(CLIENT.ask("rule", "rule", Files.readString(file)).status()).isEqualTo(200);
        assertThat(CLIENT.ask("rule", "rule", file.toString()).status()).isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rule    | not json                                                      | 400 |          | this is not JSON
            rule    | ["carpet"]                                                    | 400 |          | expected a JSON object
            rule    | {"rule":"carpet"} {}                                          | 400 |          | expected a JSON object
            rule    | {"rule":["carpet"]}                                           | 400 | rule     | values are strings
            rule    | {"rule":"carpet","rule":"dust"}                               | 400 | rule     | given twice
            rule    | {"rule":"carpet","sed":"X"}                                   | 400 |          | unknown field 'sed'
            rule    | {}                                                            | 400 | rule     | expected rule
            rule    | {"rule":"carpat"}                                             | 400 | rule     | carpet
            rule    | {"rule":"carpet","seed":"q"}                                  | 400 | seed     | 'q'
            rule    | {"rule":"carpet","coding":"q->X"}                             | 400 | coding   | 'q'
            count   | {"rule":"carpet","depth":1,"pattern":"q"}                     | 400 | pattern  | 'q'
            count   | {"rule":"carpet","depth":1,"pattern":"X","solid":"X"}         | 400 | solid    | solid has no effect
            count   | {"rule":"carpet","depth":1,"pattern":"X","budget":"9"}        | 400 |          | unknown field 'budget'
            count   | {"rule":"carpet","depth":1,"pattern":"X","data":"WA=="}       | 400 | data     | reads no file
            count   | {"rule":"carpet","depth":1,"file":"pom.xml"}                  | 400 | data     | the file's bytes
            export  | {"rule":"carpet","depth":1,"output":"a.png"}                  | 400 |          | files cannot be written
            boxes   | {"rule":"carpet","depth":1,"sizes":"2","gliding":"yes"}       | 400 | gliding  | true or false
            text    | {"data":"WAr/","name":"a.rule"}                               | 400 |          | 'a.rule', line 2
            count   | {"rule":"carpet","depth":10001,"pattern":"X"}                 | 400 | depth    | from 0 to 10000
            count   | {"rule":"carpet","depth":"9^9^9","pattern":"X"}               | 422 | depth    | limit
            show    | {"rule":"carpet","depth":1,"at":"2,2","size":"2"}             | 400 |          | leaves the grid
            cells   | {"rule":"carpet","depth":9,"at":"0,0","size":"2048,2049"}     | 422 | size     | limit of 4194304 cells
            show    | {"rule":"carpet","depth":1000}                                | 422 | size     | limit of 4194304 cells
            matches | {"rule":"carpet","depth":6,"pattern":"X"}                     | 422 | size     | limit of 262144 cells
            colours | {"rule":"carpet","depth":1,"palette":"#000000"}               | 400 | palette  | expected 2 colours
            measure | {"rule":"carpet","depth":1,"quantity":"cells","touch":"edge"} | 400 | touch    | face, corner
            measure | {"rule":"table","depth":1000,"quantity":"components","solid":"0","touch":"corner"} | 422 | | out of reach
            patches | {"rule":"carpet","largest":101}                               | 400 | largest  | from 0 to 100
            tiles   | {"rule":"carpet","depth":9,"grain":"1,1"}                     | 422 |          | limit of 4194304 samples
            tiles   | {"rule":"carpet","depth":2,"grain":"1"}                       | 400 | grain    | each of the 2 axes
            colours | {"rule":"dust","depth":1,"level":2,"palette":"#000000,#ffffff"} | 400 | level  | from 0 to 1
            numbers | {"text":"1,2,3,4"}                                            | 400 | text     | at most three
            """)
    void badRequestNamesItsCauseAndField(String route, String request, int status, String field, String cause) {
        Client.Response response = CLIENT.post(route, request).join();
        assertThat(response.error()).contains(cause);
        assertThat(response.json().get("field")).isEqualTo(field);
        assertThat(response.status()).isEqualTo(status);
        assertThat(response.json().get("kind")).isIn(status == 400 ? List.of("input") : List.of("limit", "budget"));
    }

    @Test
    void longInputIsRefusedByItsLimit() {
        Client.Response body = CLIENT.ask("rule", "rule", "X".repeat(Api.MAX_BODY_BYTES));
        assertThat(body.status()).isEqualTo(413);
        assertThat(body.error()).contains("limit of 4 MiB");
        assertThat(CLIENT.ask("rule", "rule", "X".repeat(Routes.MAX_FIELD_LENGTH + 1))
                        .error())
                .contains("limit of 2^20 characters");
    }

    @Test
    void workPastTheBudgetIsRefusedWithACommandThatHasMore() {
        Client.Response refusal = CLIENT.ask("boxes", "rule", "carpet", "depth", 1000, "sizes", "10^9+7");
        assertThat(refusal.error()).contains("--budget");
        assertThat(refusal.json().get("kind")).isEqualTo("budget");
        assertThat(refusal.json().get("command"))
                .isEqualTo("fracgrid boxes carpet -d 1000 --sizes '10^9+7' --budget 10");
    }
}
