import org.jspecify.annotations.NullMarked;

/** Writes grids in the formats of other tools, and reads pictures and arrays. Start at {@link org.fracgrid.formats.Export}. */
@NullMarked
@SuppressWarnings("module") // The query module is built after this one.
module org.fracgrid.formats {
    requires com.twelvemonkeys.imageio.core;
    requires com.twelvemonkeys.imageio.jpeg;
    requires com.twelvemonkeys.imageio.tiff;
    requires java.desktop;
    requires static org.jspecify;
    requires transitive org.fracgrid;

    exports org.fracgrid.formats;
    exports org.fracgrid.formats.internal.picture to
            org.fracgrid.query;
    exports org.fracgrid.formats.internal.table to
            org.fracgrid.query;
}
