/** The reader of chosen colours. */
package org.fracgrid.formats.internal.text;
