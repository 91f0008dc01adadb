package org.fracgrid.query.page;

import java.util.function.Function;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** One address of the explorer. */
interface Route {
    /** Declares the fields. A misspelt one must not be passed over, or the answer is to another question. */
    Form form();

    Result answer(Request request);

    /** A question that only the page asks, and which has no command line. */
    record Own(Form form, Function<Call, Result> answerer) implements Route, Question {
        @Override
        public Result answer(Request request) {
            return request.ask(this);
        }

        @Override
        public Result answer(Call call) {
            return answerer.apply(call);
        }
    }

    /** Declares a route about a rule, with further fields by name. */
    static Route onRule(String name, Function<Call, Result> answerer, String... fields) {
        return new Own(with(new Form(name, "").rule(), fields), answerer);
    }

    static Route of(String name, Function<Call, Result> answerer, String... fields) {
        return new Own(with(new Form(name, ""), fields), answerer);
    }

    static Form with(Form form, String... fields) {
        for (String field : fields) {
            form.option(field, field, "");
        }
        return form;
    }
}
