package org.fracgrid.internal.grid.view;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;

/**
 * The tiles that a picture needs, found from a uniform rule's geometry alone. Where tiles do not repeat, as in a sample or a
 * Kronecker power, those of one level are read as the cells of a shallower grid.
 *
 * @param picks a raster whose values index the window's cells in reading order
 * @param depth that of the shallower grid
 * @param window the part of it that holds the tiles
 */
public record Lattice(Raster picks, long depth, Window window) {
    /** Unequal factors may put tiles between the samples of one axis, and those are read too. */
    private static final int MOST_TILES_PER_SAMPLE = 4;

    /** The arguments are those of {@link Samples}. */
    public static Lattice of(Scene scene, Window window, int[] grain, int mostSamples) {
        int axes = scene.rule().axes();
        Raster frame = Arrays.stream(grain).allMatch(bits -> bits == 0)
                ? Raster.ofCells(window, new int[0])
                : Raster.ofTiles(new Samples(scene, window, grain, mostSamples), axes, symbol -> 0);
        Ruler[] rulers = scene.rule().geometry().rulers(scene.depth(), scene.budget());
        List<BigInteger> first = new ArrayList<>();
        List<BigInteger> last = new ArrayList<>();
        List<BigInteger> lengths = new ArrayList<>();
        for (int axis = 0; axis < axes; axis++) {
            lengths.add(rulers[Shape.AXES - axes + axis].tileLength(frame.level(), 0));
            first.add(frame.place(axis, 0).divide(lengths.get(axis)));
            last.add(frame.place(axis, frame.counts().get(axis) - 1).divide(lengths.get(axis)));
        }
        Window tiles = Window.between(new Position(first), new Position(last));
        if (tiles.size().cells().compareTo(BigInteger.valueOf((long) MOST_TILES_PER_SAMPLE * mostSamples)) > 0) {
            throw new LimitException("the window is past the explorer's limit of " + mostSamples + " samples");
        }
        int[] picks = {0};
        for (int axis = 0; axis < axes; axis++) {
            int count = frame.counts().get(axis);
            int along = tiles.size().lengths().get(axis).intValue();
            int[] longer = new int[picks.length * count];
            for (int i = 0; i < count; i++) {
                int tile = count == along
                        ? i
                        : frame.place(axis, i)
                                .divide(lengths.get(axis))
                                .subtract(first.get(axis))
                                .intValue();
                for (int line = 0; line < picks.length; line++) {
                    longer[line * count + i] = picks[line] * along + tile;
                }
            }
            picks = longer;
        }
        return new Lattice(frame.with(picks), scene.depth() - frame.level(), tiles);
    }
}
