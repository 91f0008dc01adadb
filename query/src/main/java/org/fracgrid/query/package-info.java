/**
 * Every question that fracgrid answers, written once: fields of text go in, and a {@link org.fracgrid.query.result.Result} comes
 * out. The command line, {@code batch}, the explorer and Python each supply a {@link org.fracgrid.query.call.Host} and call
 * {@link org.fracgrid.query.Engine#ask}. This package is plumbing, and no part of the API.
 *
 * <p>To add a question, implement {@link org.fracgrid.query.call.Question} and name it in {@link org.fracgrid.query.Questions}.
 */
@NullMarked
package org.fracgrid.query;

import org.jspecify.annotations.NullMarked;
