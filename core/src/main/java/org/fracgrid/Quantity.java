package org.fracgrid;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.measure.LocalMeasures;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Touch;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** A measure of a grid's {@linkplain Fractal#solidSymbols() solid} cells, or the sum of its values. */
public final class Quantity {
    enum Measure {
        CELLS,
        BOUNDARY,
        BONDS,
        VERTICES,
        NEIGHBOURS,
        EULER,
        COMPONENTS,
        HOLES,
        SUM
    }

    /** The solid cells. */
    public static final Quantity CELLS = of(Measure.CELLS);
    /** The faces between a solid cell and anything else, the outside included: perimeter, or surface area. */
    public static final Quantity BOUNDARY = of(Measure.BOUNDARY);
    /** The pairs of solid cells that touch. */
    public static final Quantity BONDS = of(Measure.BONDS);
    /** The lattice points that touch a solid cell. */
    public static final Quantity VERTICES = of(Measure.VERTICES);
    /** The Euler characteristic. */
    public static final Quantity EULER = of(Measure.EULER);
    /**
     * The connected pieces. They have a formula, and so reach every depth, in one axis and wherever the pieces of
     * neighbouring tiles join in finitely many ways, as in most generators. Otherwise time and memory grow with the grid's surface.
     */
    public static final Quantity COMPONENTS = of(Measure.COMPONENTS);
    /** The enclosed pieces of background, in two axes only. They reach as far as {@link #COMPONENTS}. */
    public static final Quantity HOLES = of(Measure.HOLES);
    /** The sum of all cells' {@linkplain Grid#numbers numbers}, solid or not. It may be a fraction, and is not one of {@link #all}. */
    public static final Quantity SUM = of(Measure.SUM);

    private static final int MOST_NEIGHBOURS = 6;

    final Measure measure;
    final int neighbours;
    final Touch touch;
    private final boolean isCalledArea;

    private Quantity(Measure measure, int neighbours, Touch touch) {
        this(measure, neighbours, touch, false);
    }

    private Quantity(Measure measure, int neighbours, Touch touch, boolean isCalledArea) {
        this.isCalledArea = isCalledArea;
        this.measure = measure;
        this.neighbours = neighbours;
        this.touch = touch;
    }

    private static Quantity of(Measure measure) {
        return new Quantity(measure, 0, Touch.FACE);
    }

    /**
     * {@return the solid cells with a given number of solid face neighbours}
     *
     * @param exactly from 0 to twice the grid's axes
     * @throws InvalidInputException if no cell can have that many
     */
    public static Quantity neighbours(int exactly) {
        if (exactly < 0 || exactly > MOST_NEIGHBOURS) {
            throw new InvalidInputException("neighbours:K needs a K from 0 to twice the number of axes");
        }
        return new Quantity(Measure.NEIGHBOURS, exactly, Touch.FACE);
    }

    /**
     * {@return every quantity of the solid cells that a grid with so many axes has}
     *
     * @param axes from 1 to 3
     */
    public static List<Quantity> all(int axes) {
        List<Quantity> all = new ArrayList<>(List.of(CELLS, BOUNDARY, BONDS, VERTICES));
        for (int count = 0; count <= 2 * axes; count++) {
            all.add(neighbours(count));
        }
        all.addAll(axes == 2 ? List.of(EULER, COMPONENTS, HOLES) : List.of(EULER, COMPONENTS));
        return List.copyOf(all);
    }

    /**
     * {@return the quantity of a name such as <code>boundary</code> or <code>neighbours:2</code>}
     *
     * @param name as {@link #toString} gives it, in any case; or {@code neighbors:K}, {@code area}, {@code volume}, {@code perimeter} or {@code surface}
     * @throws InvalidInputException if there is no such quantity
     */
    public static Quantity named(String name) {
        String plain = name.strip().toLowerCase(Locale.ROOT).replace("neighbors", "neighbours");
        String prefix = "neighbours:";
        if (plain.startsWith(prefix)) {
            return neighbours(plain.length() == prefix.length() + 1 ? plain.charAt(prefix.length()) - '0' : -1);
        }
        return switch (plain) {
            case "cells", "volume" -> CELLS;
            case "area" -> new Quantity(Measure.CELLS, 0, Touch.FACE, true);
            case "boundary", "perimeter", "surface" -> BOUNDARY;
            case "bonds" -> BONDS;
            case "vertices" -> VERTICES;
            case "euler" -> EULER;
            case "components" -> COMPONENTS;
            case "holes" -> HOLES;
            case "sum" -> SUM;
            case "porosity", "dimension" ->
                throw new InvalidInputException("the " + plain
                        + " is no count or sum of cells, so it has no formula or series; measure gives it by name");
            default ->
                throw new InvalidInputException(
                        "unknown quantity " + UserText.quote(name)
                                + "; the quantities are cells, boundary, bonds, vertices, neighbours:K, euler, components, holes, sum, porosity and dimension");
        };
    }

    /**
     * {@return this quantity with another way of joining cells} It matters to {@link #BONDS}, {@link #EULER}, {@link #COMPONENTS} and
     * {@link #HOLES}, which start with {@link Touch#FACE}.
     *
     * @param touch what joins two solid cells
     * @throws InvalidInputException for {@link #neighbours} by corners
     */
    public Quantity withTouch(Touch touch) {
        if (!allows(touch)) {
            throw new InvalidInputException(
                    this + " counts the neighbours that share a face, so they cannot touch by a corner");
        }
        return measure == Measure.BONDS
                        || measure == Measure.EULER
                        || measure == Measure.COMPONENTS
                        || measure == Measure.HOLES
                ? new Quantity(measure, neighbours, touch)
                : this;
    }

    /**
     * {@return whether {@link #withTouch} takes a way of joining cells}
     *
     * @param touch what joins two solid cells
     */
    public boolean allows(Touch touch) {
        return Objects.requireNonNull(touch, "touch") == Touch.FACE || measure != Measure.NEIGHBOURS;
    }

    void requireAxes(int axes) {
        if (neighbours > 2 * axes) {
            throw new InvalidInputException(
                    "a cell of this grid has at most " + 2 * axes + " face neighbours, so there is no " + this);
        }
        if (isCalledArea && axes == 3) {
            throw new InvalidInputException(
                    "in three axes the area is ambiguous: write surface for the faces, or volume for the cells");
        }
        if (measure == Measure.HOLES && axes != 2) {
            throw new InvalidInputException("holes are defined only in two axes, and this rule has " + axes);
        }
    }

    /** Writes a quantity from the cells to the Euler characteristic as a sum of figures. */
    Query figures(LocalMeasures local) {
        return switch (measure) {
            case CELLS -> local.cells();
            case BOUNDARY -> local.boundary();
            case BONDS -> local.bonds(touch);
            case VERTICES -> local.vertices();
            case NEIGHBOURS -> local.neighbours(neighbours);
            case EULER -> local.euler(touch);
            case COMPONENTS, HOLES, SUM -> throw new IllegalStateException(this + " is not local");
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quantity that
                && measure == that.measure
                && neighbours == that.neighbours
                && touch == that.touch;
    }

    @Override
    public int hashCode() {
        return Objects.hash(measure, neighbours, touch);
    }

    /** Returns whether a value can be negative. */
    boolean isSigned() {
        return measure == Measure.EULER || measure == Measure.SUM;
    }

    /** {@return the name, which leaves out the way of touching} */
    @Override
    public String toString() {
        return measure.name().toLowerCase(Locale.ROOT) + (measure == Measure.NEIGHBOURS ? ":" + neighbours : "");
    }
}
