package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds sums, spectra and cascades to numpy's {@code sum}, {@code fftn} and {@code kron}. */
class NumpyIT {
    @Test
    void numpyAgrees(@TempDir Path folder) {
        Outcome.of("fourier pascal:5 -d 3 --at 3,1 --size 40,70 --k=-3..9,0..69 -o " + folder.resolve("f.npy"))
                .answer();
        Outcome.of("export pascal:5 -d 3 --at 3,1 --size 40,70 -o " + folder.resolve("g.npy"))
                .answer();
        Outcome.of("export kron:[[0.1,-2],[0,1/3]] -d 8 -o " + folder.resolve("k.npy"))
                .answer();
        String sum =
                Outcome.of("measure pascal:5 sum -d 3 --at 3,1 --size 40,70").answer();
        Shell shell = new Shell(folder);
        shell.require("/usr/bin/python3");
        assertThat(shell.run("/usr/bin/python3 -c \"$1\"", """
                        import functools, numpy
                        grid = numpy.load("g.npy")
                        print(grid.sum())
                        waves = numpy.fft.fftn(grid)[numpy.arange(-3, 10)] / grid.sum()
                        print(abs(waves - numpy.load("f.npy")).max() < 1e-14)
                        power = functools.reduce(numpy.kron, [numpy.array([[0.1, -2], [0, 1 / 3]])] * 8)
                        print(numpy.allclose(power, numpy.load("k.npy"), rtol=1e-14, atol=0))
                        """).answer()).isEqualTo(sum + "True\nTrue\n");
    }
}
