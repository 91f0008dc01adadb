package org.fracgrid.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** Writing whole grids to files. */
final class ExportSuite {
    private static final int MOST_MEBIBYTES = 256;

    private ExportSuite() {}

    static void run(Bench bench) throws IOException, InterruptedException {
        Job npy = Job.fracgrid("export carpet -d 9 -o carpet.npy");
        Job numpy = Job.onNumpyCarpet("numpy's `kron` and `save`", 9, "numpy.save('numpy.npy', grid)");
        // Each run removes its file, so that the next writes a new one.
        bench.compare(npy.followedBy("&& rm carpet.npy"), numpy.followedBy("&& rm numpy.npy"), 0.7, MOST_MEBIBYTES);
        // A rename over an old file makes ext4 send the new one to the disk. numpy overwrites in place, and skips that.
        bench.compare(npy.named("The same over an existing file"), numpy, Bench.NO_TARGET, MOST_MEBIBYTES);
        bench.compare(
                Job.fracgrid("export carpet -d 8 --scale 3 -o scaled.npy").followedBy("&& rm scaled.npy"),
                npy.named("Depth 9, as many cells").followedBy("&& rm carpet.npy"),
                Bench.NO_TARGET,
                MOST_MEBIBYTES);
        bench.compare(
                Job.fracgrid("export fibonacci-2d -d 40 --fit 500 -o fitted.png"),
                Job.fracgrid("export fibonacci-2d -d 20 --fit 500 -o fitted.png")
                        .named("Depth 20"),
                Bench.NO_TARGET,
                MOST_MEBIBYTES);
        bench.compare(Job.fracgrid("export menger -d 5 -o m.png"), Job.helloWorld(), 20, MOST_MEBIBYTES);
        bench.prepare(Job.fracgrid("export carpet -d 9 -o carpet.pbm"));
        Job png = Job.fracgrid("export carpet -d 9 -o carpet.png");
        bench.compare(
                png,
                new Job("`pnmtopng` from a ready PBM", List.of("pnmtopng", "carpet.pbm")).followedBy("> netpbm.png"),
                0.5,
                MOST_MEBIBYTES);
        long ours = Files.size(bench.file("carpet.png"));
        long theirs = Files.size(bench.file("netpbm.png"));
        bench.row(
                "The size of that PNG",
                "`pnmtopng`'s",
                (double) ours / (double) theirs,
                "2x",
                ours <= 2 * theirs,
                ours / 1024 + " KiB",
                theirs / 1024 + " KiB");
        bench.compare(
                Job.fracgrid("export carpet -d 10 -o large.npy").followedBy("&& rm large.npy"),
                npy.named("Depth 9").followedBy("&& rm carpet.npy"),
                Bench.NO_TARGET,
                MOST_MEBIBYTES);
        bench.compare(
                Job.fracgrid("export carpet -d 10 -o large.png"),
                png.named("Depth 9"),
                Bench.NO_TARGET,
                MOST_MEBIBYTES);
    }
}
