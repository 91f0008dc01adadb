package org.fracgrid.formats.internal.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.fracgrid.formats.Scene;
import org.fracgrid.formats.internal.job.Job;
import org.junit.jupiter.api.Test;

class EnlargedTest {
    @Test
    void rowsAndLayersThatAreReadAgainEqualThoseThatAreKept() throws IOException {
        for (Scene scene : Scene.many(60, 500)) {
            Job job = new Job(scene.grid(), scene.settings());
            byte[] codes = new byte[job.fractal().symbols().size()];
            for (int code = 0; code < codes.length; code++) {
                codes[code] = (byte) code;
            }
            byte[] kept = Enlarged.cells(job, codes).readAllBytes();
            for (int mostKept : new int[] {1, 40}) {
                assertThat(new Enlarged(job, window -> scene.grid().cells(window), 1, job.scales(), mostKept)
                                .from(0, job.window())
                                .readAllBytes())
                        .as("%s", scene)
                        .isEqualTo(kept);
            }
        }
    }
}
