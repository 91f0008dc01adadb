package org.fracgrid.internal.question.box;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Shares numbered tasks out among threads. The calling thread alone charges the meter, between batches.
 *
 * @param count the most tasks that run at once
 * @param fewestSteps a batch with fewer steps stays on the calling thread
 */
public record Lanes(int count, double fewestSteps) {
    private static final int MOST_LANES = 8;
    private static final double STEPS_WORTH_A_THREAD = 5e5;
    private static final double STEPS_PER_BATCH = 5e7;

    /** One of the tasks. No two with the same lane run at once. */
    @FunctionalInterface
    interface Task {
        void run(int lane, int index);
    }

    public static Lanes ofProcessors() {
        return new Lanes(Math.min(MOST_LANES, Runtime.getRuntime().availableProcessors()), STEPS_WORTH_A_THREAD);
    }

    /** Runs tasks that take so many steps together. */
    void run(int tasks, double steps, Meter meter, Task task) {
        int batch = (int) Math.min(tasks, Math.max(count, tasks * STEPS_PER_BATCH / steps));
        for (int done = 0; done < tasks; ) {
            int first = done;
            long size = Math.min(batch, tasks - done);
            int lanes = steps * (double) size / tasks < fewestSteps ? 1 : count;
            IntConsumer share = lane -> {
                for (long index = size * lane / lanes; index < size * (lane + 1) / lanes; index++) {
                    task.run(lane, first + (int) index);
                }
            };
            if (lanes == 1) {
                share.accept(0);
            } else {
                IntStream.range(0, lanes).parallel().forEach(share);
            }
            done += (int) size;
            meter.spend((long) (steps * done / tasks) - (long) (steps * first / tasks));
        }
    }
}
