import org.jspecify.annotations.NullMarked;

/** Writes grids in the formats of other tools, and reads pictures. Start at {@link org.fracgrid.formats.Export}. */
@NullMarked
module org.fracgrid.formats {
    requires static org.jspecify;
    requires transitive org.fracgrid;

    exports org.fracgrid.formats;
}
