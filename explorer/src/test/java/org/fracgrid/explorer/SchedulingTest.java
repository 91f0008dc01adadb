package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fracgrid.model.CancelledException;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.page.Routes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Slow requests. A fault here shows as a wait that never ends, which the timeout turns into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SchedulingTest {
    private static final Duration NEVER = Duration.ofHours(1);
    private static final Object[] QUESTION = {
        "rule", "carpet", "depth", 2000, "pattern", "X.", "at", "3^1999/7,3^1999/5", "size", "3^1999"
    };

    private final Routes routes = new Routes("carpet");
    private final Semaphore started = new Semaphore(0);
    private final CountDownLatch released = new CountDownLatch(1);
    private final CompletableFuture<Failure.Cause> ending = new CompletableFuture<>();

    @Test
    void abandonedRequestStopsTheLibrary() throws Exception {
        try (Client client = withCount(this::countForEver, NEVER)) {
            Socket socket = client.send("POST /api/v1/count", List.of("Host: " + client.host()), Client.json(QUESTION));
            started.acquire();
            socket.close();
            assertThat(ending.get()).isEqualTo(Failure.Cause.CANCELLED);
        }
    }

    @Test
    void requestPastTheTimeLimitIsRefusedAndStopped() throws Exception {
        try (Client client = withCount(this::countForEver, Duration.ofSeconds(1))) {
            Client.Response refusal;
            do {
                refusal = client.ask("count", QUESTION);
                assertThat(refusal.error()).contains("time limit of 1 s");
            } while (refusal.json().get("command") == null);
            assertThat((String) refusal.json().get("command")).startsWith("fracgrid count carpet X. -d 2000");
            assertThat(ending.get()).isEqualTo(Failure.Cause.CANCELLED);
        }
    }

    @Test
    void pictureAndItsColoursAreServedWhileQuestionsFillTheirLaneAndItsQueue() throws Exception {
        try (Client client = withCount(this::countWhenReleased, NEVER)) {
            List<CompletableFuture<Client.Response>> questions = Stream.generate(
                            () -> client.askLater("count", "rule", "carpet", "depth", 2, "pattern", "X"))
                    .limit(Api.WORKERS_PER_LANE + Api.WAITING_PER_LANE + 1)
                    .toList();
            Client.Response refused =
                    (Client.Response) CompletableFuture.anyOf(questions.toArray(CompletableFuture[]::new))
                            .get();
            assertThat(refused.status()).isEqualTo(503);
            assertThat(refused.error()).contains("too many requests");

            assertThat(client.ask("cells", "rule", "carpet", "depth", 1).bytes("cells"))
                    .containsExactly(1, 1, 1, 1, 0, 1, 1, 1, 1);
            assertThat(client.ask("colours", "rule", "carpet", "depth", 1, "palette", "#000000,#090909")
                            .get("mean"))
                    .isEqualTo(List.of("#000000", "#080808"));
            assertThat(client.exchange("GET /", "Host: " + client.host())).startsWith("HTTP/1.1 200");

            released.countDown();
            assertThat(questions.stream().map(CompletableFuture::join).filter(answer -> answer.error() == null))
                    .hasSize(questions.size() - 1)
                    .allMatch(answer -> answer.get("count").equals("64"));
        }
    }

    private Client withCount(Api.Answerer count, Duration deadline) {
        Api.Answerer answerer = (route, body, onCommand) ->
                route.equals("count") ? count.answer(route, body, onCommand) : routes.answer(route, body, onCommand);
        return new Client(
                Explorer.start(0, new Api(routes.names(), answerer, new Api.Timing(Duration.ofMillis(50), deadline))));
    }

    private Routes.Reply countForEver(String route, byte[] body, Consumer<String> onCommand) {
        started.release();
        Routes.Reply reply;
        do {
            reply = routes.answer(route, body, onCommand);
        } while (reply.failure() == null);
        ending.complete(reply.failure());
        return reply;
    }

    private Routes.Reply countWhenReleased(String route, byte[] body, Consumer<String> onCommand) {
        try {
            released.await();
        } catch (InterruptedException e) {
            throw new CancelledException();
        }
        return routes.answer(route, body, onCommand);
    }
}
