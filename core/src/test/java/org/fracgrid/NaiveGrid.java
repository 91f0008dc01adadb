package org.fracgrid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** A grid that is really built, always in three axes. */
final class NaiveGrid {
    interface Cells {
        int at(int z, int y, int x);
    }

    final int[] shape;
    final int[] cells;

    private NaiveGrid(int[] shape, int[] cells) {
        this.shape = shape;
        this.cells = cells;
    }

    static NaiveGrid of(int[] shape, Cells maker) {
        return new NaiveGrid(
                shape,
                places(shape).stream()
                        .mapToInt(place -> maker.at(place[0], place[1], place[2]))
                        .toArray());
    }

    /** Returns every place of a shape in reading order. */
    static List<int[]> places(int[] shape) {
        List<int[]> places = new ArrayList<>();
        for (int z = 0; z < shape[0]; z++) {
            for (int y = 0; y < shape[1]; y++) {
                for (int x = 0; x < shape[2]; x++) {
                    places.add(new int[] {z, y, x});
                }
            }
        }
        return places;
    }

    /** Returns every place at which a box lies inside this grid. */
    List<int[]> starts(int[] size) {
        return places(new int[] {shape[0] - size[0] + 1, shape[1] - size[1] + 1, shape[2] - size[2] + 1});
    }

    boolean contains(int z, int y, int x) {
        return z >= 0 && y >= 0 && x >= 0 && z < shape[0] && y < shape[1] && x < shape[2];
    }

    int index(int z, int y, int x) {
        return (z * shape[1] + y) * shape[2] + x;
    }

    /** Returns 0 outside. */
    int at(int z, int y, int x) {
        return contains(z, y, x) ? cells[index(z, y, x)] : 0;
    }

    NaiveGrid map(IntUnaryOperator change) {
        return new NaiveGrid(shape, Arrays.stream(cells).map(change).toArray());
    }

    NaiveGrid cut(int[]... box) {
        return of(box[1], (z, y, x) -> at(box[0][0] + z, box[0][1] + y, box[0][2] + x));
    }

    int sum() {
        return Arrays.stream(cells).sum();
    }

    String inline() {
        return join(cell -> Character.toString(cells[cell]), "/");
    }

    String lines() {
        return join(cell -> Character.toString(cells[cell]), "\n") + "\n";
    }

    String join(IntFunction<String> cellText, String rowEnd) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells.length; cell++) {
            int ends = cell == 0 || cell % shape[2] != 0 ? 0 : cell % (shape[1] * shape[2]) != 0 ? 1 : 2;
            text.append(rowEnd.repeat(ends)).append(cellText.apply(cell));
        }
        return text.toString();
    }
}
