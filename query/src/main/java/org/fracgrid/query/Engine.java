package org.fracgrid.query;

import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.Rules;
import org.fracgrid.query.form.Field;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** Answers questions, and keeps the tables of recent rules between them. Threads may share one. */
public final class Engine {
    private final Rules rules = new Rules();

    /**
     * {@link Failure#of} explains whatever this or the writing of its result throws.
     *
     * @param form the question's own. Every caller has it already, and making one takes a tenth of a small question.
     */
    public Result ask(Question question, Form form, Fields fields, Host host) {
        for (String name : fields.names()) {
            Field field = form.field(name);
            if (field == null) {
                throw new InvalidInputException(form.name() + " has no field " + UserText.quote(name));
            }
            if (field.use() != Field.Use.REPEATED && fields.all(name).size() > 1) {
                throw new FieldException(name, host.spell(name) + " is given twice");
            }
        }
        Call call = call(fields, host);
        Result result = question.answer(call);
        if (result.isFound()) {
            call.refuseUnread();
        }
        return call.warnings().isEmpty() ? result : result.put("warnings", call.warnings());
    }

    /** Gives the readers of fields to a caller that has no {@link Form}. */
    public Call call(Fields fields, Host host) {
        return new Call(fields, host, rules);
    }
}
