/** Readers of pictures. They are strict about damage, since a misread pixel would become a wrong count. */
package org.fracgrid.formats.internal.picture;
