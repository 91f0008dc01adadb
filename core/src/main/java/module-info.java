import org.jspecify.annotations.NullMarked;

/** Exact answers about self-similar grids too large to build. Start at {@link org.fracgrid.Fractal}. */
@NullMarked
module org.fracgrid {
    requires static org.jspecify;

    exports org.fracgrid;
    exports org.fracgrid.model;
}
