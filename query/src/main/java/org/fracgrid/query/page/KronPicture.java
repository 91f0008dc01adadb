package org.fracgrid.query.page;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.fracgrid.internal.grid.rule.Kron;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.view.Lattice;
import org.fracgrid.internal.grid.view.Magnitudes;
import org.fracgrid.internal.grid.view.Scene;
import org.fracgrid.model.Fraction;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.result.Result;

/** The route {@code weights}: a raster of a Kronecker power's values, for a colour ramp. */
final class KronPicture {
    private static final byte NEGATIVE = 2;

    private KronPicture() {}

    /** A tile has the sign of the cell that it grew from, and the mean of its cells' absolute values. */
    static Result weights(Call call) {
        Scene scene = PictureRoutes.layout(call);
        Kron kron = scene.rule().definition().kron();
        if (kron == null) {
            throw new FieldException("rule", "only a kron: rule has weights");
        }
        Lattice lattice = PictureRoutes.lattice(call);
        Region region = Region.of(scene.rule(), lattice.depth(), lattice.window());
        Magnitudes tiles = Magnitudes.in(kron, lattice.depth(), region, scene.budget());
        double growth = lattice.picks().level() * logOfMean(kron.entries());
        int[] picks = lattice.picks().values();
        byte[] signs = new byte[picks.length];
        ByteBuffer logs = ByteBuffer.allocate(Float.BYTES * picks.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < picks.length; i++) {
            byte sign = tiles.signs()[picks[i]];
            signs[i] = sign < 0 ? NEGATIVE : sign;
            logs.putFloat(sign == 0 ? 0 : (float) (tiles.logs()[picks[i]] + growth));
        }
        double[] entries = kron.entries().stream()
                .filter(entry -> entry.signum() != 0)
                .mapToDouble(Magnitudes::log)
                .sorted()
                .toArray();
        double steps = entries.length == 0 ? 0 : (double) lattice.depth();
        return PictureRoutes.frame(lattice.picks())
                .put("width", 1)
                .put("values", signs)
                .put("logs", logs.array())
                .put("low", growth + (steps == 0 ? 0 : steps * entries[0]))
                .put("high", growth + (steps == 0 ? 0 : steps * entries[entries.length - 1]));
    }

    private static double logOfMean(List<Fraction> entries) {
        Fraction sum = entries.stream().map(Fraction::abs).reduce(Fraction.ZERO, Fraction::add);
        return sum.signum() == 0 ? 0 : Magnitudes.log(sum) - Math.log10(entries.size());
    }
}
