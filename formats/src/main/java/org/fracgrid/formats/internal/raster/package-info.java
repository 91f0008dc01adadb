/** The formats that hold every cell. They copy from the library's stream of cells. */
package org.fracgrid.formats.internal.raster;
