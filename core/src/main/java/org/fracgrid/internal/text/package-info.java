/** Reads and writes rules, patterns and pictures. Input with two possible readings is refused, never guessed at. */
package org.fracgrid.internal.text;
