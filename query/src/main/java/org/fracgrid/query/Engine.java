package org.fracgrid.query;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
    // Making a form takes a tenth of a small question.
    private final Map<String, Form> forms = new ConcurrentHashMap<>();

    /** Asks one of {@link Questions#NAMES}. {@link Failure#of} explains whatever this or the writing of its result throws. */
    public Result ask(String name, Fields fields, Host host) {
        Question question = Questions.named(name);
        if (!forms.containsKey(name)) {
            forms.put(name, question.form());
        }
        return ask(question, requireNonNull(forms.get(name)), fields, host);
    }

    /** Asks any question, such as one that only the explorer has. */
    public Result ask(Question question, Fields fields, Host host) {
        return ask(question, question.form(), fields, host);
    }

    /** For a caller that has the question's form already. */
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
