package org.fracgrid.query.measure;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.fracgrid.Boxes;
import org.fracgrid.Fractal;
import org.fracgrid.model.BoxCheck;
import org.fracgrid.model.BoxConvention;
import org.fracgrid.model.BoxCount;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Edges;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.InputFile;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.Range;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

public final class BoxesQuestion implements Question {
    private static final int MOST_SIZES = 10_000;
    private static final int DECIMALS = 12;
    private static final int SLOPE_DECIMALS = 6;
    private static final long SIDE_NOTE_STEPS = 500_000_000;

    @Override
    public Form form() {
        return new Form("boxes", "Gives exact box counts and lacunarity, or checks another program's.")
                .rule()
                .depthOrLimit()
                .window()
                .option("sizes", "LIST", "Box sides or ranges A..B, separated by commas. Default: the tiles' sides.")
                .option(
                        "offset",
                        "POS",
                        "Where one box starts; one number stands for every axis. Or a word that --check prints: centred, centred-inside, bounding-box or padded-centred. Default: the origin.")
                .option(
                        "edges",
                        "pad|clip|drop",
                        "A box that sticks out is filled up with background (the default), judged on its cells inside, or left out.")
                .option("scale", "K", "Makes each cell K cells on each axis, as in a picture with K pixels a cell.")
                .flag("gliding", "Prints the gliding-box lacunarity for each size.")
                .option(
                        "check",
                        "TABLE",
                        "Names each convention that reproduces a file's sizes and counts; - is standard input.")
                .solid()
                .budget()
                .examples(
                        "carpet -d 6 --sizes 2,3,4,6,8,12,16,32,64",
                        "carpet -d 6 --size 512 --sizes 2,4,8",
                        "carpet -d 3 --sizes 2,3,9 --gliding",
                        "carpet -d 6 --check Results.csv");
    }

    @Override
    public Result answer(Call call) {
        call.exclude("check", "sizes", "offset", "edges", "gliding");
        call.exclude("gliding", "offset", "edges");
        Fractal fractal = call.fractal();
        call.refuseValues();
        Boxes boxes = Scope.of(call).boxes();
        if (call.has("scale")) {
            Boxes unscaled = boxes;
            boxes = call.read("scale", text -> unscaled.withScale(Call.toInt(text)));
        }
        if (call.has("check")) {
            return check(boxes, call.file("check"));
        }
        if (call.has("gliding")) {
            return glide(call, boxes);
        }
        if (call.has("offset")) {
            boxes = withOffset(call, boxes);
        }
        return count(
                call,
                fractal,
                boxes.withEdges(call.choice("edges", Edges.PAD))
                        .countEach(call.has("sizes") ? sizes(call) : boxes.naturalSizes()));
    }

    private static Boxes withOffset(Call call, Boxes boxes) {
        String text = call.text("offset");
        if (!text.isEmpty() && Character.isLetter(text.charAt(0))) {
            return boxes.withAlignment(call.choice("offset", BoxConvention.Offset.CORNER));
        }
        List<BigInteger> offset = call.read("offset", Numbers::parseList);
        return boxes.withOffset(new Position(
                offset.size() == 1 ? Collections.nCopies(call.fractal().axes(), offset.get(0)) : offset));
    }

    private static Result check(Boxes boxes, InputFile file) {
        Map<BigInteger, BigInteger> table = boxes.readTable(file.text(), file.name());
        BoxCheck check = boxes.check(table);
        return BoxCheckReport.of(check, check.matches().isEmpty() && boxes.fitsSwapped(table));
    }

    private static List<BigInteger> sizes(Call call) {
        return call.read("sizes", text -> Range.isWrittenIn(text) ? withRanges(text) : Numbers.parseList(text));
    }

    private static List<BigInteger> withRanges(String text) {
        List<BigInteger> sizes = new ArrayList<>();
        for (String item : text.split(",", -1)) {
            Range range =
                    Range.isWrittenIn(item) ? Range.parse(item) : new Range(Numbers.parse(item), Numbers.parse(item));
            if (range.last().subtract(range.first()).compareTo(BigInteger.valueOf(MOST_SIZES - sizes.size())) >= 0) {
                throw new LimitException("this is past the limit on the sizes in ranges, which is " + MOST_SIZES);
            }
            range.stream().forEach(sizes::add);
        }
        return sizes;
    }

    /** Rows are written as they are counted, and the slope is fitted after the last. */
    private static Result count(Call call, Fractal fractal, Stream<BoxCount> counts) {
        List<BoxCount> counted = new ArrayList<>();
        Stream<Result> rows = counts.map(row -> {
            counted.add(row);
            return new Result()
                    .put("size", row.size())
                    .put("occupied", row.occupied())
                    .put("full", row.full())
                    .put("mixed", row.mixed());
        });
        Result table = Answers.rows("boxes", rows, "size,occupied,full,mixed", ",");
        BigDecimal dimension = dimension(fractal);
        return new Result()
                .put("boxes", table.lazyValues().get("boxes"))
                .put("slope", (Result.Later) () -> slope(counted))
                .put("dimension", dimension)
                .text(out -> {
                    table.writeText(out.stream());
                    BigDecimal slope = slope(counted);
                    call.host()
                            .remark("fitted slope "
                                    + (slope == null
                                            ? "needs two sizes with occupied boxes"
                                            : slope.setScale(SLOPE_DECIMALS, RoundingMode.HALF_EVEN)
                                                    .toPlainString())
                                    + "; true dimension "
                                    + (dimension == null ? "not computed" : dimension.toPlainString()));
                });
    }

    private static @Nullable BigDecimal slope(List<BoxCount> counts) {
        OptionalDouble fitted = BoxCount.slope(counts);
        return fitted.isPresent()
                ? BigDecimal.valueOf(fitted.getAsDouble()).setScale(DECIMALS, RoundingMode.HALF_EVEN)
                : null;
    }

    /** The dimension is only a side note here, so it gets about a second. */
    private static @Nullable BigDecimal dimension(Fractal fractal) {
        long allowed = SIDE_NOTE_STEPS * fractal.budget().multiple();
        Budget brief = fractal.budget().withProgress((task, steps, total) -> {
            if (steps > allowed) {
                throw new LimitException(task + " takes too long for a side note");
            }
        });
        try {
            return fractal.withBudget(brief).dimension().box();
        } catch (LimitException | InvalidInputException e) {
            return null;
        }
    }

    private static Result glide(Call call, Boxes boxes) {
        List<BigInteger> sizes = sizes(call);
        Iterator<BigInteger> size = sizes.iterator();
        Stream<Result> rows = boxes.lacunarityOfEach(sizes)
                .map(lacunarity -> new Result()
                        .put("size", size.next())
                        .put("lacunarity", lacunarity)
                        .put("decimal", lacunarity.toDecimal(DECIMALS)));
        return Answers.rows("boxes", rows, "size,lacunarity,decimal", ",");
    }
}
