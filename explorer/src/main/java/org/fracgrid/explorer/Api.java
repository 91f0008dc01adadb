package org.fracgrid.explorer;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.page.Routes;
import org.jspecify.annotations.Nullable;

/** Runs routes within limits of size and time, and cancels those whose client has gone. */
final class Api implements AutoCloseable {
    static final String PREFIX = "/api/v1/";
    static final int MAX_BODY_BYTES = 4 << 20;
    static final int WORKERS_PER_LANE = 4;
    static final int WAITING_PER_LANE = 64;

    /**
     * @param probeEvery how often a client that waits is checked on
     * @param deadline how long a request may take, waiting included
     */
    record Timing(Duration probeEvery, Duration deadline) {
        static final Timing STANDARD = new Timing(Duration.ofMillis(250), Duration.ofSeconds(30));
    }

    /** What {@link Routes#answer} does. */
    @FunctionalInterface
    interface Answerer {
        Routes.Reply answer(String route, byte[] body, Consumer<String> onCommand);
    }

    /** Each lane has threads of its own, so that neither the picture nor its colours wait behind a count. */
    private enum Lane {
        PICTURE,
        COLOURS,
        QUESTION;

        static Lane of(String route) {
            return switch (route) {
                case "catalogue", "numbers", "rule", "grid", "pattern", "text" -> PICTURE;
                case "cells", "show", "tiles", "cubes", "weights", "detail" -> PICTURE;
                case "colours" -> COLOURS;
                default -> QUESTION;
            };
        }
    }

    private final Set<String> routes;
    private final Answerer answerer;
    private final Timing timing;
    private final Map<Lane, ThreadPoolExecutor> lanes =
            Stream.of(Lane.values()).collect(Collectors.toMap(lane -> lane, lane -> workers()));

    Api(Set<String> routes, Answerer answerer, Timing timing) {
        this.routes = routes;
        this.answerer = answerer;
        this.timing = timing;
    }

    private static ThreadPoolExecutor workers() {
        return new ThreadPoolExecutor(
                WORKERS_PER_LANE, WORKERS_PER_LANE, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(WAITING_PER_LANE));
    }

    void serve(HttpExchange exchange, Reply reply) throws IOException {
        String route = exchange.getRequestURI().getRawPath().substring(PREFIX.length());
        if (!routes.contains(route)) {
            throw new Refusal(
                    HttpURLConnection.HTTP_NOT_FOUND,
                    "there is no such route; the routes are " + String.join(", ", routes));
        }
        reply.requireMethod("POST");
        byte[] body = body(exchange);
        AtomicReference<@Nullable String> command = new AtomicReference<>();
        ThreadPoolExecutor lane = requireNonNull(lanes.get(Lane.of(route)));
        Future<Routes.Reply> work;
        try {
            work = lane.submit(() -> answerer.answer(route, body, command::set));
        } catch (RejectedExecutionException e) {
            throw new Refusal(
                    HttpURLConnection.HTTP_UNAVAILABLE,
                    Failure.Cause.LIMIT,
                    "too many requests are waiting; try again later");
        }
        try {
            Routes.Reply answer = await(work, command, reply);
            reply.json(status(answer.failure()), answer.json());
        } finally {
            // The library stops at an interrupt.
            if (work.cancel(true)) {
                lane.purge();
            }
        }
    }

    private static int status(Failure.@Nullable Cause failure) {
        if (failure == null) {
            return HttpURLConnection.HTTP_OK;
        }
        return switch (failure) {
            case INPUT -> HttpURLConnection.HTTP_BAD_REQUEST;
            case LIMIT, BUDGET, CANCELLED -> Refusal.OUT_OF_REACH;
            case INTERNAL -> HttpURLConnection.HTTP_INTERNAL_ERROR;
        };
    }

    private static byte[] body(HttpExchange exchange) throws IOException {
        InputStream in = exchange.getRequestBody();
        byte[] body = in.readNBytes(MAX_BODY_BYTES + 1);
        if (body.length > MAX_BODY_BYTES) {
            // Closing on a client that is still sending would reset the connection, and lose the message.
            in.transferTo(OutputStream.nullOutputStream());
            throw new Refusal(
                    HttpURLConnection.HTTP_ENTITY_TOO_LARGE,
                    Failure.Cause.LIMIT,
                    "the request is past the explorer's limit of " + (MAX_BODY_BYTES >> 20) + " MiB");
        }
        return body;
    }

    private Routes.Reply await(Future<Routes.Reply> work, AtomicReference<@Nullable String> command, Reply reply)
            throws IOException {
        long end = System.nanoTime() + timing.deadline().toNanos();
        for (long left = timing.deadline().toNanos(); left > 0; left = end - System.nanoTime()) {
            try {
                return work.get(Math.min(left, timing.probeEvery().toNanos()), TimeUnit.NANOSECONDS);
            } catch (TimeoutException e) {
                reply.probe();
            } catch (ExecutionException e) {
                return Routes.Reply.refusal(Failure.of(requireNonNull(e.getCause()), new Host() {}), null);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new Refusal(
                        HttpURLConnection.HTTP_UNAVAILABLE, Failure.Cause.CANCELLED, "the explorer is stopping");
            }
        }
        String asked = command.get();
        throw new Refusal(
                Refusal.OUT_OF_REACH,
                Failure.Cause.LIMIT,
                "this is past the explorer's time limit of " + timing.deadline().toSeconds() + " s"
                        + (asked == null ? "" : "; the command line has none"),
                asked);
    }

    @Override
    public void close() {
        lanes.values().forEach(ThreadPoolExecutor::shutdownNow);
    }
}
