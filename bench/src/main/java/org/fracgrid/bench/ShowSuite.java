package org.fracgrid.bench;

import java.io.IOException;
import java.util.List;

/** Printing whole grids into a pipe. */
final class ShowSuite {
    private static final long SIDE_AT_DEPTH_10 = 59_049;

    private ShowSuite() {}

    static void run(Bench bench) throws IOException, InterruptedException {
        long bytes = SIDE_AT_DEPTH_10 * (SIDE_AT_DEPTH_10 + 1);
        Job dd = new Job(
                "`dd` of as many bytes",
                List.of("dd", "if=/dev/zero", "bs=64K", "iflag=count_bytes", "count=" + bytes));
        bench.compare(Job.fracgrid("show carpet -d 10").intoPipe(), dd.intoPipe(), 1.3, 128);
        Job ours = Job.fracgrid("show carpet -d 9").intoPipe();
        bench.compare(
                ours,
                Job.onNumpyCarpet("numpy's `kron`, then writing the rows", 9, """
                grid *= ord('X') - ord('.')
                grid += ord('.')
                for row in grid: sys.stdout.buffer.write(row.tobytes() + b'\\n')
                """)
                        .intoPipe(),
                0.7);
        bench.compare(
                ours,
                Job.java("Java, one recursion a cell", Baselines.Recursion.class, "9")
                        .intoPipe(),
                Bench.NO_TARGET);
        bench.compare(
                ours,
                Job.java("Java, filling the whole array", Baselines.WholeArray.class, "9")
                        .intoPipe(),
                Bench.NO_TARGET);
    }
}
