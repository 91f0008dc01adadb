package org.fracgrid.query.call;

import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** One thing that can be asked. It keeps no state, and reports bad input and limits by the library's exceptions. */
public interface Question {
    /** Declares the fields and the help. */
    Form form();

    /** Answers. Long lists in the result may be computed only as they are written, but a field not read by now is refused. */
    Result answer(Call call);
}
