package org.fracgrid.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.result.Result;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A short visit in Firefox. Debian has no geckodriver, so this speaks WebDriver BiDi to the browser itself. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FirefoxTest {
    private static final String LISTENING = "WebDriver BiDi listening on ";
    /** A fresh profile would otherwise call its maker's servers. */
    private static final String PREFERENCES = """
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("network.trr.mode", 5);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            """;

    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();

    @Test
    void zoomsCountsPaintsAndOffers3d(@TempDir Path profile) throws Exception {
        Files.writeString(profile.resolve("user.js"), PREFERENCES);
        String program = Browser.onPath("firefox-esr").toString();
        ProcessBuilder launcher = new ProcessBuilder(
                        program,
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port",
                        "0")
                .redirectErrorStream(true);
        launcher.environment().put("HOME", profile.toString());
        Process firefox = launcher.start();
        try (Explorer explorer = Explorer.start(0, "carpet")) {
            WebSocket socket = connect(firefox);
            send(socket, "session.new", Map.of("capabilities", Map.of()));
            Object tab = send(socket, "browsingContext.create", Map.of("type", "tab"))
                    .get("context");
            send(
                    socket,
                    "browsingContext.navigate",
                    Map.of("context", tab, "url", explorer.address(), "wait", "complete"));
            String visit = script("probe.js") + script("visit.js") + "visit()";
            Map<?, ?> outcome = send(
                    socket,
                    "script.evaluate",
                    Map.of("expression", visit, "target", Map.of("context", tab), "awaitPromise", true));
            assertThat(outcome.get("exceptionDetails")).isNull();
            Map<?, ?> seen = Client.parse((String) ((Map<?, ?>) outcome.get("result")).get("value"));

            Grid grid = Fractal.named("carpet").atDepth(1000);
            Position corner = InBrowser.moved(Position.parse((String) seen.get("mark")), -2, -2);
            assertThat(seen.get("cells")).isEqualTo(Shown.inline(grid, new Window(corner, Size.of(5))));
            assertThat(seen.get("count"))
                    .isEqualTo(grid.count(Stencil.parse("XX/X.")).toString());
            assertThat((String) seen.get("painted")).endsWith("X -> .XX/X.X/XXX");
            assertThat((String) seen.get("solid")).containsAnyOf("18,048 faces", "needs WebGL");
            assertThat(seen.get("errors")).isEqualTo(List.of());
        } finally {
            firefox.descendants().forEach(ProcessHandle::destroyForcibly);
            firefox.destroyForcibly().waitFor();
        }
    }

    private static String script(String name) throws IOException {
        try (InputStream in = FirefoxTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private WebSocket connect(Process firefox) {
        String line = firefox.inputReader(UTF_8)
                .lines()
                .filter(one -> one.startsWith(LISTENING))
                .findFirst()
                .orElseThrow();
        StringBuilder reply = new StringBuilder();
        return HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(line.substring(LISTENING.length()) + "/session"), new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
                        reply.append(part);
                        if (last) {
                            replies.add(reply.toString());
                            reply.setLength(0);
                        }
                        return WebSocket.Listener.super.onText(socket, part, last);
                    }
                })
                .join();
    }

    /** No event is subscribed to, so the next message is the reply. */
    private Map<?, ?> send(WebSocket socket, String method, Map<String, Object> parameters)
            throws InterruptedException {
        Result message =
                new Result().put("id", BigDecimal.ONE).put("method", method).put("params", parameters);
        socket.sendText(new String(Client.bytesOf(message::writeJson), UTF_8), true)
                .join();
        Map<?, ?> reply = new org.openqa.selenium.json.Json().toType(replies.take(), Map.class);
        assertThat(reply.get("type")).as("%s", reply).isEqualTo("success");
        return (Map<?, ?>) reply.get("result");
    }
}
