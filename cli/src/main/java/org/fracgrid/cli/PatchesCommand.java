package org.fracgrid.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.fracgrid.Fractal;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Patch;
import org.fracgrid.model.Size;

final class PatchesCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("patches", "Counts or lists the distinct patches of a size.")
                .rule()
                .option(
                        "--size",
                        "SIZE",
                        "The patches' lengths, or one for every axis. A range A..B prints SIDE NUMBER lines.")
                .option("-d --depth", "DEPTH", "Looks at this depth only. Default: every depth from 0 on.")
                .flag("--list", "Prints PATCH COUNT FIRST-POSITION lines in order of first position. Needs -d.")
                .question()
                .examples("carpet --size 100", "thue-morse --size 1..20", "carpet --size 2 -d 3 --list");
    }

    @Override
    public int run(Call call) throws IOException {
        Fractal fractal = call.fractal();
        boolean range = Range.isWrittenIn(call.text("--size"));
        if (call.has("--list") && (range || !call.has("--depth"))) {
            throw new InvalidInputException("--list needs one size, and a depth as in -d 3");
        }
        Function<Size, BigInteger> counter =
                call.has("--depth") ? fractal.atDepth(call.depth())::countPatches : fractal::countPatches;
        if (range) {
            Range sides = call.read("--size", Range::parse);
            return Answers.many(
                    call,
                    "size",
                    sides.first(),
                    "count",
                    sides.sizes().stream().map(side -> counter.apply(new Size(List.of(side)))));
        }
        Size size = call.read("--size", text -> Size.parse(text).inAxes(fractal.axes()));
        return call.has("--list")
                ? list(call, fractal.atDepth(call.depth()).patches(size))
                : Answers.one(call, "count", counter.apply(size));
    }

    private static int list(Call call, List<Patch> patches) throws IOException {
        if (call.wantsJson()) {
            call.console()
                    .json(json -> json.put("count", patches.size())
                            .objects(
                                    "patches",
                                    patches.iterator(),
                                    patch -> json.put("patch", patch.cells())
                                            .put("count", patch.count())
                                            .put("first", patch.first())));
        } else {
            for (Patch patch : patches) {
                call.console().line(patch.cells() + " " + patch.count() + " " + patch.first());
            }
        }
        return ANSWERED;
    }
}
