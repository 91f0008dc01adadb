package org.fracgrid.explorer;

import org.fracgrid.Grid;
import org.fracgrid.model.Window;

final class Raster {
    private Raster() {}

    static byte[] cellsOf(Grid grid, Window window) {
        return Client.cellsOf(grid, window);
    }
}
