package org.fracgrid.explorer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** A small window, on all three axes. */
record Box(int[] at, int[] size) {
    static Box ofSize(int... size) {
        return new Box(new int[3], size);
    }

    Box randomPart(Random random, int longest) {
        Box part = ofSize(new int[3]);
        for (int axis = 0; axis < 3; axis++) {
            part.size[axis] = 1 + random.nextInt(Math.min(longest, size[axis]));
            part.at[axis] = at[axis] + random.nextInt(size[axis] - part.size[axis] + 1);
        }
        return part;
    }

    /** In reading order. */
    List<int[]> cells() {
        List<int[]> cells = new ArrayList<>();
        for (int layer = 0; layer < size[0]; layer++) {
            for (int row = 0; row < size[1]; row++) {
                for (int column = 0; column < size[2]; column++) {
                    cells.add(new int[] {at[0] + layer, at[1] + row, at[2] + column});
                }
            }
        }
        return cells;
    }

    boolean contains(int[] cell) {
        return Arrays.stream(new int[] {0, 1, 2})
                .allMatch(axis -> cell[axis] >= at[axis] && cell[axis] < at[axis] + size[axis]);
    }

    /** Writes the cells as a block. */
    String write(Function<int[], String> textAt) {
        StringBuilder text = new StringBuilder();
        for (int[] cell : cells()) {
            if (cell[2] == at[2] && !text.isEmpty()) {
                text.append(cell[1] == at[1] ? "//" : "/");
            }
            text.append(textAt.apply(cell));
        }
        return text.toString();
    }
}
