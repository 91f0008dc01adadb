package org.fracgrid.query.call;

import org.fracgrid.Grid;
import org.fracgrid.model.Window;

/** A window, and a grid to read it from: that of the depth asked for, or one in which the window has reached its limit. */
public record View(Grid grid, Window window) {}
