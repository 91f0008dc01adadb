/** What all writers share: the window and options, the symbols' values and colours, and the way to the file. */
package org.fracgrid.formats.internal.job;
