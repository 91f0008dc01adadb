/** The top floor: a package for each kind of question about a grid. */
package org.fracgrid.internal.question;
