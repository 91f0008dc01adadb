import org.jspecify.annotations.NullMarked;

/** Exact answers about self-similar grids too large to build. Start at {@link org.fracgrid.Fractal}. */
@NullMarked
@SuppressWarnings("module") // The module that the plumbing is for is built later.
module org.fracgrid {
    requires static org.jspecify;

    exports org.fracgrid;
    exports org.fracgrid.model;
    exports org.fracgrid.internal.exact.base to
            org.fracgrid.formats;
    exports org.fracgrid.internal.exact.work to
            org.fracgrid.formats;
    exports org.fracgrid.internal.grid.cells to
            org.fracgrid.formats;
    exports org.fracgrid.internal.grid.geometry to
            org.fracgrid.formats;
    exports org.fracgrid.internal.grid.rule to
            org.fracgrid.formats;
    exports org.fracgrid.internal.grid.tile to
            org.fracgrid.formats;
    exports org.fracgrid.internal.grid.value to
            org.fracgrid.formats;
    exports org.fracgrid.internal.grid.view to
            org.fracgrid.formats;
    exports org.fracgrid.internal.read.text to
            org.fracgrid.formats;
}
