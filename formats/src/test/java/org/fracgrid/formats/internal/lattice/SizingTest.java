package org.fracgrid.formats.internal.lattice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.fracgrid.formats.Sample;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Settings;
import org.fracgrid.formats.internal.tile.Tiling;
import org.fracgrid.model.Touch;
import org.junit.jupiter.api.Test;

/** What is worked out before writing must agree with what is written. */
class SizingTest {
    private static Job job(Sample sample, Touch touch) {
        Settings settings = new Settings();
        settings.window = sample.window();
        settings.touch = touch;
        return new Job(sample.grid(), settings);
    }

    @Test
    void patternsCountTheBondsThatAWalkFinds() throws IOException {
        for (Sample sample : Sample.many(90, 2000)) {
            for (Touch touch : Touch.values()) {
                Job job = job(sample, touch);
                Bonds bonds = new Bonds(job, Tiling.ofSolid(job), touch, false);
                assertThat(bonds.countByPatterns()).as("%s", sample).isEqualTo(bonds.countByWalking());
            }
        }
    }

    @Test
    void aTablesSizeIsExactUpToQuotesAndAMatrixIsNeverOverestimated() throws IOException {
        for (Sample sample : Sample.many(90, 5000)) {
            CsvWriter table = new CsvWriter(job(sample, Touch.FACE));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            table.writeAll(out);
            assertThat(table.leastBytes())
                    .isEqualTo(out.toString(UTF_8).replace("\"", "").length());
            for (Touch touch : Touch.values()) {
                MtxWriter matrix = new MtxWriter(job(sample, touch));
                assertThat(matrix.leastBytes()).isLessThan(matrix.writeAll(OutputStream.nullOutputStream()));
            }
        }
    }
}
