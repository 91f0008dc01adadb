package org.fracgrid.query.cells;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Patches;
import org.fracgrid.model.LimitValue;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Patch;
import org.fracgrid.model.PatchFrequency;
import org.fracgrid.model.Size;
import org.fracgrid.model.Symmetry;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.RangedList;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

public final class PatchesQuestion implements Question {
    private enum Classes {
        ROTATION,
        SYMMETRY,
        ABELIAN
    }

    @Override
    public Form form() {
        return new Form("patches", "Counts or lists the distinct patches of a size.")
                .rule()
                .option(
                        "size",
                        "SIZE",
                        "The patches' lengths, or one for every axis. One may be a range A..B, which prints SIDE NUMBER lines.")
                .option("depth d", "DEPTH", "Looks at this depth only. Default: every depth from 0 on.")
                .flag("list", "Prints PATCH FREQUENCY lines or, with -d, PATCH COUNT FIRST-POSITION lines.")
                .option(
                        "up-to",
                        "rotation|symmetry|abelian",
                        "Takes patches for the same if one is the other rotated, or reflected too, or if they hold each symbol equally often.")
                .budget()
                .examples(
                        "carpet --size 10^30",
                        "thue-morse --size 1..20",
                        "carpet --size 2 --list --up-to symmetry",
                        "carpet --size 2 -d 3 --list");
    }

    @Override
    public Result answer(Call call) {
        Fractal fractal = call.fractal();
        call.refuseIfGiven("values", "on patches, which tell all symbols apart");
        Patches patches =
                inClasses(call, call.has("depth") ? Patches.of(fractal.atDepth(call.depth())) : Patches.of(fractal));
        if (call.has("list")) {
            if (call.hasRange("size")) {
                throw new FieldException("size", call.spell("list") + " needs one size, not a range");
            }
            Size size = call.read("size", text -> Size.parse(text).inAxes(fractal.axes()));
            return call.has("depth") ? list(patches.list(size)) : frequencies(patches.frequencies(size));
        }
        if (!call.hasRange("size")) {
            List<BigInteger> lengths = call.read("size", Numbers::parseList);
            return Answers.one(
                    "count", patches.counts(lengths, lengths).findFirst().orElseThrow());
        }
        RangedList sizes = call.read("size", RangedList::parse);
        BigInteger first = sizes.range().first();
        return Answers.many(
                "size",
                first,
                "count",
                patches.counts(
                        Numbers.parseList(sizes.at(first)),
                        Numbers.parseList(sizes.at(sizes.range().last()))));
    }

    private static Patches inClasses(Call call, Patches patches) {
        if (!call.has("up-to")) {
            return patches;
        }
        return switch (call.choice("up-to", Classes.ROTATION)) {
            case ROTATION -> patches.upTo(Symmetry.ROTATION);
            case SYMMETRY -> patches.upTo(Symmetry.FULL);
            case ABELIAN -> patches.upToLetterCounts();
        };
    }

    private static Result frequencies(List<PatchFrequency> patches) {
        Stream<Result> rows = patches.stream()
                .map(patch -> Answers.withFrequency(new Result().put("patch", patch.cells()), patch.frequency()));
        return new Result()
                .put("count", patches.size())
                .put("patches", rows.iterator())
                .text(out -> {
                    for (PatchFrequency patch : patches) {
                        out.line(patch.cells() + " "
                                + patch.frequency().map(LimitValue::toString).orElse("none"));
                    }
                });
    }

    private static Result list(List<Patch> patches) {
        Stream<Result> rows = patches.stream()
                .map(patch -> new Result()
                        .put("patch", patch.cells())
                        .put("count", patch.count())
                        .put("first", patch.first()));
        return new Result()
                .put("count", patches.size())
                .put("patches", rows.iterator())
                .text(out -> {
                    for (Patch patch : patches) {
                        out.line(patch.cells() + " " + patch.count() + " " + patch.first());
                    }
                });
    }
}
