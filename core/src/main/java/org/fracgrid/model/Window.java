package org.fracgrid.model;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A box of cells. It belongs to no grid; a grid checks that it fits when it is used.
 *
 * @param at the first cell
 * @param size a length for each axis of {@code at}
 */
public record Window(Position at, Size size) {
    /**
     * Spreads a single length over all axes.
     *
     * @param at the first cell
     * @param size one length, or one for each axis
     * @throws InvalidInputException if the size has some other number of lengths
     */
    public Window {
        size = size.inAxes(at.coordinates().size());
    }

    /**
     * {@return the window from one cell to another, both included}
     *
     * @param first the top left cell
     * @param last the bottom right cell
     * @throws InvalidInputException if the two differ in axes, or the last lies before the first on some axis
     */
    public static Window between(Position first, Position last) {
        int axes = first.coordinates().size();
        if (last.coordinates().size() != axes) {
            throw new InvalidInputException("the window's last cell needs " + axes + " coordinates like its first, not "
                    + last.coordinates().size());
        }
        List<BigInteger> lengths = new ArrayList<>();
        for (int axis = 0; axis < axes; axis++) {
            BigInteger from = first.coordinates().get(axis);
            BigInteger to = last.coordinates().get(axis);
            if (to.compareTo(from) < 0) {
                throw new InvalidInputException("the window ends at " + Numbers.abbreviate(to)
                        + ", before its start at " + Numbers.abbreviate(from));
            }
            lengths.add(to.subtract(from).add(ONE));
        }
        return new Window(first, new Size(lengths));
    }
}
