package org.fracgrid.query.call;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.fracgrid.Grid;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.result.Result;

/** Gives a number for one window, or for each where the depth or one of the window's numbers is a range. */
public final class WindowRange {
    private static final List<String> RANGED = List.of("depth", "at", "size", "to");

    private WindowRange() {}

    /** A b-file may start at a size of 0, which no window has; if the number {@code addsUp}, it is 0 there. */
    public static Result answer(Call call, String key, boolean addsUp, Function<View, Object> number) {
        List<String> ranged = new ArrayList<>();
        for (String field : RANGED) {
            if (call.hasRange(field)) {
                ranged.add(field);
            }
        }
        if (ranged.isEmpty()) {
            return Answers.one(key, number.apply(call.view()));
        }
        String field = ranged.get(0);
        if (ranged.size() > 1) {
            throw new FieldException(
                    ranged.get(1), call.spell(field) + " and " + call.spell(ranged.get(1)) + " cannot both be ranges");
        }
        if (field.equals("depth")) {
            return byDepth(call, key, number);
        }
        RangedList list = call.read(field, RangedList::parse);
        Range range = list.range();
        boolean startsEmpty = addsUp && field.equals("size") && range.first().signum() == 0;
        Function<BigInteger, Call> single = n -> call.with(field, list.at(startsEmpty ? n.max(ONE) : n));
        // One grid keeps the tables that all the windows share.
        Grid grid = gridOfAll(single.apply(range.first()), single.apply(range.last()));
        return Answers.many(
                "n",
                range.first(),
                key,
                range.stream()
                        .map(n -> startsEmpty && n.signum() == 0
                                ? ZERO
                                : number.apply(new View(grid, single.apply(n).window(grid)))));
    }

    private static Result byDepth(Call call, String key, Function<View, Object> number) {
        Range depths = call.read("depth", Range::parse);
        long last = Call.toDepth(depths.last());
        Limit.WALK_DEPTH.check(last, "depth " + last);
        return Answers.many(
                "depth",
                depths.first(),
                key,
                depths.stream()
                        .map(depth -> number.apply(
                                call.with("depth", depth.toString()).view())));
    }

    private static Grid gridOfAll(Call first, Call last) {
        if (first.has("depth")) {
            return first.view().grid();
        }
        Window end = last.boundedWindow();
        List<BigInteger> corner = new ArrayList<>(end.at().coordinates());
        for (int axis = 0; axis < corner.size(); axis++) {
            corner.set(
                    axis, corner.get(axis).add(end.size().lengths().get(axis)).subtract(ONE));
        }
        return first.fractal()
                .limit()
                .gridFor(Window.between(first.boundedWindow().at(), new Position(corner)));
    }
}
