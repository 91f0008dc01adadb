package org.fracgrid.internal.question.measure;

import java.util.Arrays;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.Touch;

/**
 * What a box of cells shows to its neighbours: which component each cell on its faces belongs to, and how many components
 * reach no face. Labels count from 1, and 0 is a cell that is not solid. Equality is identity.
 */
final class Border {
    private static final int OBJECT_BYTES = 300;

    private final Shape shape;
    // Face 2a is the near one on axis a and 2a+1 the far one, each in reading order. It is empty on a flat axis.
    private final int[][] faces;
    private final int labels;
    private final long enclosed;

    private Border(Shape shape, int[][] faces, int labels, long enclosed) {
        this.shape = shape;
        this.faces = faces;
        this.labels = labels;
        this.enclosed = enclosed;
    }

    static Border ofCell(boolean solid, int[] growingAxes) {
        int label = solid ? 1 : 0;
        int[][] faces = new int[2 * Shape.AXES][0];
        for (int axis : growingAxes) {
            Arrays.fill(faces, 2 * axis, 2 * axis + 2, new int[] {label});
        }
        return new Border(Shape.CELL, faces, label, 0);
    }

    long components() {
        return labels + enclosed;
    }

    long cells() {
        long cells = 0;
        for (int[] face : faces) {
            cells += face.length;
        }
        return cells;
    }

    long bytes() {
        return OBJECT_BYTES + Integer.BYTES * cells();
    }

    /** Returns the border of this box with another after it on an axis. */
    Border join(Border next, int axis, Touch touch) {
        Merger merger = new Merger(labels + next.labels);
        int[] mine = faces[2 * axis + 1];
        int[] theirs = next.faces[2 * axis];
        int width = axis == 2 ? shape.rows() : shape.columns();
        int height = mine.length / width;
        int reach = touch == Touch.CORNER ? 1 : 0;
        for (int row = 0, cell = 0; row < height; row++) {
            for (int column = 0; column < width; column++, cell++) {
                for (int y = Math.max(0, row - reach); mine[cell] != 0 && y <= Math.min(height - 1, row + reach); y++) {
                    for (int x = Math.max(0, column - reach); x <= Math.min(width - 1, column + reach); x++) {
                        if (theirs[y * width + x] != 0) {
                            merger.unite(mine[cell], labels + theirs[y * width + x]);
                        }
                    }
                }
            }
        }
        int[][] joined = new int[faces.length][];
        for (int face = 0; face < faces.length; face++) {
            int[] first = face == 2 * axis + 1 ? new int[0] : faces[face];
            int[] second = face == 2 * axis ? new int[0] : next.faces[face];
            // A face's rows interleave if the join runs along them, and follow each other if not.
            int outerAxis = face / 2 == 0 ? 1 : 0;
            int pieces = face / 2 == axis || axis == outerAxis || first.length == 0 ? 1 : shape.along(outerAxis);
            joined[face] = merger.relabel(first, second, labels, pieces);
        }
        return new Border(
                shape.with(axis, shape.along(axis) + next.shape.along(axis)),
                joined,
                merger.labels,
                enclosed + next.enclosed + merger.sets - merger.labels);
    }

    /** Union-find over both boxes' labels, which hands out new labels as they are met again on a face. */
    private static final class Merger {
        // 0 for a root with no new label, minus its new label for a root that has one, and otherwise the parent.
        private final int[] links;
        private int sets;
        private int labels;

        Merger(int size) {
            links = new int[size + 1];
            sets = size;
        }

        private int root(int label) {
            int at = label;
            while (links[at] > 0) {
                if (links[links[at]] > 0) {
                    links[at] = links[links[at]];
                }
                at = links[at];
            }
            return at;
        }

        void unite(int first, int second) {
            int firstRoot = root(first);
            int secondRoot = root(second);
            if (firstRoot != secondRoot) {
                links[secondRoot] = firstRoot;
                sets--;
            }
        }

        int[] relabel(int[] first, int[] second, int secondOffset, int pieces) {
            int[] face = new int[first.length + second.length];
            int firstPiece = first.length / pieces;
            int secondPiece = second.length / pieces;
            for (int piece = 0; piece < pieces; piece++) {
                int to = piece * (firstPiece + secondPiece);
                copy(first, piece * firstPiece, face, to, firstPiece, 0);
                copy(second, piece * secondPiece, face, to + firstPiece, secondPiece, secondOffset);
            }
            return face;
        }

        private void copy(int[] source, int from, int[] target, int to, int count, int offset) {
            for (int i = 0; i < count; i++) {
                if (source[from + i] != 0) {
                    int root = root(source[from + i] + offset);
                    if (links[root] == 0) {
                        links[root] = - ++labels;
                    }
                    target[to + i] = -links[root];
                }
            }
        }
    }
}
