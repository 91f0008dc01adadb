package org.fracgrid.model;

import java.math.BigInteger;
import java.util.Objects;

/**
 * One way in which a program may count boxes.
 *
 * @param kind which boxes it counts
 * @param edges what it does with boxes that stick out
 * @param offset where it puts the boxes
 * @param inverted whether it takes the background for solid and the solid for background
 */
public record BoxConvention(Kind kind, Edges edges, Offset offset, boolean inverted) {
    /**
     * Refuses null.
     *
     * @param kind which boxes it counts
     * @param edges what it does with boxes that stick out
     * @param offset where it puts the boxes
     * @param inverted whether it swaps solid and background
     */
    public BoxConvention {
        Objects.requireNonNull(kind, "kind");
        Objects.requireNonNull(edges, "edges");
        Objects.requireNonNull(offset, "offset");
    }

    /** Which boxes are counted. */
    public enum Kind {
        /** Those with a solid cell. */
        OCCUPIED,
        /** Those with nothing but solid cells. */
        FULL,
        /** Those that are occupied and not full. */
        MIXED;

        /**
         * {@return the boxes of this kind}
         *
         * @param count the boxes of one size
         */
        public BigInteger of(BoxCount count) {
            return switch (this) {
                case OCCUPIED -> count.occupied();
                case FULL -> count.full();
                case MIXED -> count.mixed();
            };
        }
    }

    /** Where the boxes lie. If a spare length is odd, the far end gets the extra cell. */
    public enum Offset {
        /** The first box starts at the top left corner. */
        CORNER,
        /** The fewest boxes that cover the grid stick out equally at both ends. */
        CENTRED,
        /** The most boxes that fit inside the grid leave equal margins. */
        CENTRED_INSIDE,
        /** The first box starts at the first layer, row and column that have a solid cell, as in ImageJ. Where that is the corner, a check names only {@link #CORNER}. */
        BOUNDING_BOX,
        /**
         * The grid is centred in a square or cube whose side is the next larger power of 2, and the first box starts at that one's corner. A check
         * names it only where it moves some box, and only with {@link Edges#PAD}.
         */
        PADDED_CENTRED
    }
}
