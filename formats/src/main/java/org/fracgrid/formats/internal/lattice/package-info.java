/** The formats that list the solid cells, or <em>sites</em>. They skip blank tiles, so a sparse grid costs only its sites. */
package org.fracgrid.formats.internal.lattice;
