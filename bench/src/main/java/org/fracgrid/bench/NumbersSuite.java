package org.fracgrid.bench;

import java.io.IOException;

/** Sums, runs, spectra and cascades. */
final class NumbersSuite {
    private NumbersSuite() {}

    static void run(Bench bench) throws IOException, InterruptedException {
        bench.compare(
                Job.fracgrid("measure rudin-shapiro sum --values 0->1,1->-1 --size 10^18"), Job.helloWorld(), 2.5);
        bench.compare(Job.fracgrid("runs menger -d 100"), Job.helloWorld(), 10);
        // Each run removes its file, so that the next writes a new one.
        bench.compare(
                Job.fracgrid("fourier carpet -d 20 --k 0..999,0..999 -o f.npy").followedBy("&& rm f.npy"),
                Job.helloWorld(),
                20,
                256);
        bench.compare(
                Job.fracgrid("fourier carpet -d 8 --k 0..999,0..999 -o f.npy").followedBy("&& rm f.npy"),
                Job.onNumpyCarpet("scipy's FFT of the built grid, on two threads", 8, """
                                from scipy import fft
                                numpy.save("scipy.npy", fft.rfft2(grid, workers=2)[:1000, :1000] / 8**8)
                                """)
                        .followedBy("&& rm scipy.npy"),
                0.5);
        bench.compare(
                Job.fracgrid("export kron:0.25,0.75 -d 26 -o c.npy").followedBy("&& rm c.npy"),
                Job.onNumpyCarpet("numpy's `kron` and `save`", 0, """
                                cascade = numpy.ones(1)
                                for _ in range(26): cascade = numpy.kron([0.25, 0.75], cascade)
                                numpy.save("numpy.npy", cascade)
                                """).followedBy("&& rm numpy.npy"),
                1,
                128);
        bench.compare(
                Job.fracgrid("measure carpet -d 100 --at 5^50,7^40 --size 1000"), Job.helloWorld(), Bench.NO_TARGET);
    }
}
