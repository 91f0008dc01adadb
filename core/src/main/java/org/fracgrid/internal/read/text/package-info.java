/** A user's text and its places. The readers are in the packages below, and refuse what is ambiguous. */
package org.fracgrid.internal.read.text;
