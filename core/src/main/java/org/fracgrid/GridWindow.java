package org.fracgrid;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Geometry;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.show.BuiltRule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Repeat;
import org.fracgrid.internal.grid.value.Weights;
import org.fracgrid.internal.question.fourier.Transform;
import org.fracgrid.internal.question.measure.WindowMeasures;
import org.fracgrid.internal.question.runs.RunCounter;
import org.fracgrid.model.Along;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/**
 * A window of a grid, treated as a whole grid: nothing lies outside it, and its first cell is the origin. Unless a method says so, it is not
 * built, and the cost follows the digits of its corners. A window of a random rule's sample is always built, within the budget.
 */
public final class GridWindow {
    private final Grid grid;
    private final Fractal fractal;
    private final Window bounds;
    private final Region region;
    private volatile WindowMeasures.@Nullable In measures;
    private volatile @Nullable Grid built;

    GridWindow(Grid grid, Window bounds) {
        this.grid = grid;
        this.bounds = bounds;
        fractal = grid.fractal();
        region = grid.region(bounds);
    }

    /** {@return the grid that this is a window of} */
    public Grid grid() {
        return grid;
    }

    /** {@return where this window lies in it} */
    public Window bounds() {
        return bounds;
    }

    /**
     * {@return a measure of the solid cells} Components and holes cost time and memory in the window's surface, unless it is one line of cells.
     *
     * @param quantity what to measure
     * @throws InvalidInputException for a {@link #sum} that is no whole number
     */
    public BigInteger measure(Quantity quantity) {
        if (quantity.measure == Quantity.Measure.SUM) {
            Fraction sum = sum();
            if (!sum.isWhole()) {
                throw new InvalidInputException("this sum is no whole number; GridWindow.sum gives it");
            }
            return sum.numerator();
        }
        quantity.requireAxes(fractal.axes());
        if (fractal.isRandom()) {
            return built().measure(quantity);
        }
        return isWhole() ? grid.measure(quantity) : measureInside(quantity);
    }

    private BigInteger measureInside(Quantity quantity) {
        WindowMeasures.In in = measures;
        if (in == null) {
            in = shallowGrid().windowMeasures().in(region);
            measures = in;
        }
        return switch (quantity.measure) {
            case COMPONENTS -> in.components(quantity.touch);
            case HOLES -> in.components(quantity.touch).subtract(in.local(local -> local.euler(quantity.touch)));
            default -> in.local(quantity::figures);
        };
    }

    /**
     * {@return the exact sum of the cells' {@linkplain Grid#numbers numbers}}
     *
     * @throws InvalidInputException if the symbols are several letters with no stated values
     */
    public Fraction sum() {
        return weights(fractal.summedValues()).sum();
    }

    /** {@return the share of the cells that are not solid} */
    public Fraction porosity() {
        BigInteger cells = bounds.size().cells();
        return Weights.ratio(cells.subtract(measure(Quantity.CELLS)), cells, fractal.budget());
    }

    /**
     * {@return the box counter of this window, with boxes from its first cell} Unless this is the whole grid, the window is built, within the budget.
     *
     * @throws InvalidInputException if there are no solid symbols
     */
    public Boxes boxes() {
        return new Boxes(grid, isWhole() && !fractal.isRandom() ? null : this);
    }

    /**
     * {@return the {@link Correlation} of the pairs that lie in this window, at each lag in reading order}
     *
     * @param lags as for {@link Correlation#at}
     */
    public Stream<Correlation.Sum> correlate(Window lags) {
        if (fractal.isRandom()) {
            Grid cells = built();
            return new Correlation(cells.fractal()).in(0, cells.region(cells.bounds()), lags);
        }
        Correlation correlation = new Correlation(fractal);
        return isWhole()
                ? correlation.at(grid.depth(), lags)
                : correlation.in(shallowGrid().walkDepth(), region, lags);
    }

    /**
     * {@return how many maximal runs of solid cells have each length: the chord lengths} The window's edge ends a run. The cost is about the
     * square of the depth.
     *
     * @param along the index that changes along a run
     * @throws InvalidInputException if the grid has no such index
     */
    public SortedMap<BigInteger, BigInteger> runs(Along along) {
        int axis = switch (along) {
            case LAYER -> 0;
            case ROW -> 1;
            case COL -> 2;
        };
        if (axis < Shape.AXES - fractal.axes()) {
            throw new InvalidInputException("this grid has " + (fractal.axes() == 1 ? "one axis" : "two axes")
                    + ", so no run goes through its " + Geometry.axisName(axis));
        }
        Cuts cuts = cuts();
        return Collections.unmodifiableSortedMap(
                RunCounter.count(cuts, cuts.rule().symbolsCodedAs(fractal.solidCodes()), axis, fractal.budget()));
    }

    /**
     * {@return a part of the discrete Fourier transform, as numpy's <code>fftn</code> defines it}
     *
     * @param k as for {@link #fourier(Window, Size)}
     */
    public Waves fourier(Window k) {
        return fourier(k, bounds.size());
    }

    /**
     * {@return the sums of value(p) exp(-2 pi i k p / P), divided by the sum of the absolute values} A wave costs the depth times the cells of the blocks.
     *
     * @param k a box of wave numbers, which may be negative; up to {@link Limit#LAGS} of them
     * @param periods P, for all axes or for each
     * @throws InvalidInputException if every cell is 0, or as {@link #sum} does
     */
    public Waves fourier(Window k, Size periods) {
        Rule layout = fractal.layout();
        Shape table = Correlation.tableOf(k, fractal.axes(), "wave number");
        return new Waves(
                k,
                Transform.of(
                        weights(fractal.summedValues()),
                        Region.widen(layout, k.at()),
                        table,
                        Region.widen(periods.inAxes(fractal.axes()).lengths(), ONE),
                        fractal.budget()));
    }

    /**
     * {@return the product of the elements of a line of cells, in their order} The function is called about as often as the depth times the cells of the blocks.
     *
     * @param <T> the elements, such as transfer matrices
     * @param leaves an element for each symbol that occurs
     * @param combine an associative function of an earlier and a later element, which changes neither
     * @throws InvalidInputException if the window is long on two axes, or a symbol is unknown or has no element
     */
    public <T> T fold(Map<String, ? extends T> leaves, BinaryOperator<T> combine) {
        Objects.requireNonNull(combine, "combine");
        return foldPlan().evaluate(leaves, combine, fractal.budget());
    }

    /**
     * {@return the calls that {@link #fold} makes, for a function that runs elsewhere}
     *
     * @throws InvalidInputException if the window is long on two axes
     */
    public FoldPlan foldPlan() {
        if (IntStream.range(0, Shape.AXES)
                        .filter(axis -> !region.size()[axis].equals(ONE))
                        .count()
                > 1) {
            throw new InvalidInputException("fold multiplies cells in their order along one axis, but these are "
                    + String.join(
                            " by ",
                            bounds.size().lengths().stream()
                                    .map(Numbers::abbreviate)
                                    .toList())
                    + "; take a window that is one row or column");
        }
        return new FoldPlan(cuts(), fractal.symbols(), fractal.budget());
    }

    /** The values are by code, and a Kronecker power's own come first. */
    Weights weights(List<Fraction> values) {
        return Grid.hasKronValues(fractal)
                ? Weights.ofKron(fractal.rule(), grid.kronMatrix(), grid.walkDepth(), region, fractal.budget())
                : Weights.ofSymbols(cuts(), values, fractal.budget());
    }

    private Cuts cuts() {
        if (fractal.isRandom()) {
            Rule cells = built().fractal().rule();
            return new Cuts(cells, 0, Region.whole(cells, 0), fractal.budget());
        }
        return new Cuts(fractal.rule(), grid.depth(), region, fractal.budget());
    }

    /** Returns a grid with the same symbols in this window, within the depth of a walk if there is one. */
    private Grid shallowGrid() {
        return grid.depth() <= Limit.WALK_DEPTH.max()
                ? grid
                : fractal.atDepth(Repeat.ifNear(fractal.rule(), region.lastCell(), fractal.budget())
                        .earliest(grid.depth()));
    }

    private boolean isWhole() {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (fractal.layout().geometry().holds(axis, grid.depth(), region.size()[axis])) {
                return false;
            }
        }
        return true;
    }

    /** Returns a grid of depth 0 that holds these cells and no others. A random rule must have its sample. */
    Grid built() {
        Grid known = built;
        if (known == null) {
            Fractal source = grid.ofOneGrid();
            Shape shape = BuiltRule.shapeOf(region.size(), fractal.budget());
            known = source.standIn(
                            BuiltRule.of(fractal.layout(), shape, grid.reader().codes(region)))
                    .atDepth(0);
            built = known;
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GridWindow that && grid.equals(that.grid) && bounds.equals(that.bounds);
    }

    @Override
    public int hashCode() {
        return Objects.hash(grid, bounds);
    }

    /** {@return the window, and then the grid, for people to read} */
    @Override
    public String toString() {
        return "size " + bounds.size() + " at " + bounds.at() + " in " + grid;
    }
}
