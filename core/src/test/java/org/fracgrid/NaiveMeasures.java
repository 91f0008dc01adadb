package org.fracgrid;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.model.Touch;
import org.fracgrid.testing.NaiveGrid;

/** Each measure straight from its definition, on a grid of 0 and 1. */
record NaiveMeasures(NaiveGrid grid, int axes) {
    long of(Quantity quantity) {
        return switch (quantity.measure) {
            case CELLS, SUM -> grid.sum();
            case BOUNDARY ->
                solidCells().mapToLong(cell -> 2L * axes - neighbours(cell)).sum();
            case BONDS -> {
                List<int[]> steps = steps(quantity.touch);
                long touching = solidCells()
                        .flatMap(cell -> steps.stream()
                                .filter(step -> grid.at(cell[0] + step[0], cell[1] + step[1], cell[2] + step[2]) == 1))
                        .count();
                // The steps to corners include the one that stays.
                yield (touching - (quantity.touch == Touch.CORNER ? grid.sum() : 0)) / 2;
            }
            case NEIGHBOURS ->
                solidCells()
                        .filter(cell -> neighbours(cell) == quantity.neighbours)
                        .count();
            case VERTICES ->
                closedCubes().stream().filter(piece -> dimension(piece) == 0).count();
            case EULER ->
                quantity.touch == Touch.CORNER
                        ? closedCubes().stream()
                                .mapToLong(piece -> dimension(piece) % 2 == 0 ? 1 : -1)
                                .sum()
                        : eulerOfInterior();
            case COMPONENTS -> floodFills(grid, quantity.touch);
            case HOLES ->
                floodFills(
                                grid.cut(new int[] {0, -1, -1}, new int[] {1, grid.shape[1] + 2, grid.shape[2] + 2})
                                        .map(cell -> 1 - cell),
                                quantity.touch == Touch.FACE ? Touch.CORNER : Touch.FACE)
                        - 1;
        };
    }

    private Stream<int[]> solidCells() {
        return NaiveGrid.places(grid.shape).stream().filter(cell -> grid.at(cell[0], cell[1], cell[2]) == 1);
    }

    private List<int[]> steps(Touch touch) {
        return NaiveGrid.places(new int[] {axes > 2 ? 3 : 1, axes > 1 ? 3 : 1, 3}).stream()
                .map(step -> new int[] {axes > 2 ? step[0] - 1 : 0, axes > 1 ? step[1] - 1 : 0, step[2] - 1})
                .filter(step -> touch == Touch.CORNER || Math.abs(step[0]) + Math.abs(step[1]) + Math.abs(step[2]) == 1)
                .toList();
    }

    private long neighbours(int[] cell) {
        return IntStream.of(-1, 1)
                .map(d -> grid.at(cell[0] + d, cell[1], cell[2])
                        + grid.at(cell[0], cell[1] + d, cell[2])
                        + grid.at(cell[0], cell[1], cell[2] + d))
                .sum();
    }

    /** Returns the corners, edges, faces and insides of all solid cells, in doubled coordinates, each once for each cell that has it. */
    private Stream<List<Integer>> pieces() {
        List<int[]> steps = steps(Touch.CORNER);
        return solidCells()
                .flatMap(cell -> steps.stream()
                        .map(step -> List.of(2 * cell[0] + step[0], 2 * cell[1] + step[1], 2 * cell[2] + step[2])));
    }

    private Set<List<Integer>> closedCubes() {
        return pieces().collect(Collectors.toSet());
    }

    private long dimension(List<Integer> piece) {
        return axes - piece.stream().filter(coordinate -> coordinate % 2 != 0).count();
    }

    /** Cells that join only by faces are the interior of the solid: the pieces that all cells around them share. */
    private long eulerOfInterior() {
        return pieces().collect(Collectors.groupingBy(piece -> piece, Collectors.counting())).entrySet().stream()
                .filter(piece -> piece.getValue() == 1L << (axes - dimension(piece.getKey())))
                .mapToLong(piece -> (axes - dimension(piece.getKey())) % 2 == 0 ? 1 : -1)
                .sum();
    }

    private long floodFills(NaiveGrid picture, Touch touch) {
        NaiveGrid left = picture.map(cell -> cell);
        List<int[]> steps = steps(touch);
        long fills = 0;
        for (int[] start : NaiveGrid.places(left.shape)) {
            fills += left.at(start[0], start[1], start[2]);
            Deque<int[]> pending = new ArrayDeque<>(List.of(start));
            while (!pending.isEmpty()) {
                int[] cell = pending.pop();
                if (left.at(cell[0], cell[1], cell[2]) == 1) {
                    left.cells[left.index(cell[0], cell[1], cell[2])] = 0;
                    steps.forEach(
                            step -> pending.push(new int[] {cell[0] + step[0], cell[1] + step[1], cell[2] + step[2]}));
                }
            }
        }
        return fills;
    }
}
