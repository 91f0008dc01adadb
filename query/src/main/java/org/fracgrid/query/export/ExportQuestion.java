package org.fracgrid.query.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.fracgrid.formats.Export;
import org.fracgrid.formats.Format;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Touch;
import org.fracgrid.model.UserText;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.View;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;

public final class ExportQuestion implements Question {
    private static final String FORMATS = "png, pbm, npy, tif, csv, mtx, svg, stl, gds or walnut";

    @Override
    public Form form() {
        return new Form("export", "Writes the grid, or any window of it, as a file for another tool.")
                .rule()
                .depthOrLimit()
                .window()
                .option("output o", "FILE", "The file, which is replaced only by a whole one; - is standard output.")
                .option("format", "FORMAT", "One of " + FORMATS + ". Default: the file's extension.")
                .option(
                        "solid",
                        "SYMBOLS",
                        "The solid symbols, which makes a picture or array their mask. Default: all but the background.")
                .option("colors", "MAP", "png, svg: colours of symbols, as in 'X->#0072b2,.->none'.")
                .flag("grey gray", "png, tif: 8-bit grey with solid cells 0 and the rest 255, as ImageJ needs.")
                .flag("invert", "png, pbm, svg, grey tif: makes a negative.")
                .option("values", "MAP", "npy, tif, csv, walnut: numbers for symbols, as in '+->1,-->-1'.")
                .option("scale", "K", "Makes each cell K cells on each axis.")
                .option("fit", "PIXELS", "png: keeps both sides within PIXELS; each pixel is the exact mean of a tile.")
                .option("touch", "face|corner", "mtx: what joins two solid cells. Default: face.")
                .flag("periodic", "mtx: joins the window's opposite sides.")
                .option(
                        "cell",
                        "LENGTH",
                        "stl, gds, svg: a cell's side, as in 0.4mm or 250nm; a bare number is in mm, or um in gds. Default: 1mm, 1um, a pixel.")
                .option("layer", "N[/TYPE]", "gds: the mask's layer and datatype. Default: 1/0.")
                .budget()
                .examples(
                        "carpet -d 6 -o carpet.png",
                        "squiral -d 100 --fit 729 -o squiral.png",
                        "menger -d 3 --scale 4 -o sponge.png",
                        "menger -d 3 --cell 2 -o sponge.stl",
                        "thue-morse --format walnut -o -");
    }

    @Override
    public Result answer(Call call) {
        if (!call.has("output") || call.text("output").isEmpty()) {
            throw new InvalidInputException("expected a file to write, as in " + call.spell("output") + " carpet.png");
        }
        String output = call.text("output");
        Format format = format(call, output);
        boolean piped = output.equals(Host.STANDARD_STREAM);
        if (piped && call.host().isTerminal() && !format.isText()) {
            throw new InvalidInputException(
                    format + " is binary and would garble the terminal; redirect the output, or name a file with -o");
        }
        if (output.endsWith("/")) {
            throw new FieldException("output", UserText.quote(output) + " names a folder, not a file");
        }
        Export export = withOptions(call, windowOf(call, format), format);
        return piped ? piped(call, export) : saved(call, export, output, format);
    }

    private static Result piped(Call call, Export export) {
        Json.Streamed refusal = out -> {
            throw new InvalidInputException(
                    "-o - cannot be used with --json or in a batch, since both need standard output");
        };
        return new Result()
                .put("file", refusal)
                .text(out -> export.write(out.stream()).warnings().forEach(call::warn));
    }

    private static Result saved(Call call, Export export, String output, Format format) {
        try {
            Export.Result written = export.write(call.host().target(output));
            written.warnings().forEach(call::warn);
            return new Result()
                    .put("file", output)
                    .put("format", format.name().toLowerCase(Locale.ROOT))
                    .put("bytes", written.bytes())
                    .put("warnings", call.warnings());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Format format(Call call, String output) {
        if (call.has("format")) {
            String name = call.text("format");
            return Format.named(name)
                    .orElseThrow(() -> new InvalidInputException(
                            call.spell("format") + " must be " + FORMATS + ", not " + UserText.quote(name)));
        }
        if (output.equals(Host.STANDARD_STREAM)) {
            throw new InvalidInputException(
                    "standard output needs " + call.spell("format") + ", with one of " + FORMATS);
        }
        int dot = output.lastIndexOf('.');
        return Format.named(dot < 0 ? "" : output.substring(dot + 1))
                .orElseThrow(() -> new InvalidInputException(
                        "the name " + UserText.quote(output) + " ends in no format that can be written; end it in "
                                + FORMATS + ", or give one of these with " + call.spell("format")));
    }

    private static Export windowOf(Call call, Format format) {
        if (format == Format.WALNUT && call.hasWindow()) {
            throw new InvalidInputException("a Walnut automaton describes the whole rule, so it takes no window");
        }
        if (format == Format.WALNUT || (call.has("depth") && !call.hasWindow())) {
            return Export.of(call.fractal().atDepth(call.has("depth") ? call.depth() : 0), format);
        }
        View view = call.view();
        return Export.of(view.grid(), format).withWindow(view.window());
    }

    private static Export withOptions(Call call, Export plain, Format format) {
        Touch touch = call.choice("touch", Touch.FACE);
        if (call.has("grey")) {
            call.refuseIfGiven("values", "with " + call.spell("grey") + ", which gives every cell 0 or 255");
        } else if (!List.of(Format.NPY, Format.TIF, Format.CSV, Format.WALNUT).contains(format)) {
            call.refuseIfGiven("values", "on " + format + "; it is for NPY, TIF, CSV, WALNUT");
        }
        Export export = apply(call, "grey", plain, (before, unused) -> before.asGrey());
        export = apply(call, "colors", export, Export::withColors);
        export = apply(call, "invert", export, (before, unused) -> before.inverted());
        export = apply(call, "scale", export, (before, text) -> before.withScale(Call.toInt(text)));
        export = apply(call, "fit", export, (before, text) -> before.withFit(Call.toInt(text)));
        export = apply(call, "touch", export, (before, unused) -> before.withTouch(touch));
        export = apply(call, "periodic", export, (before, unused) -> before.periodic());
        export = apply(call, "layer", export, ExportQuestion::withLayer);
        String unit = format == Format.GDS ? "um" : "mm";
        return apply(call, "cell", export, (before, text) -> before.withCellSize(Lengths.millimetres(text, unit)));
    }

    /** Mask tools write 5/2 for a layer and its datatype, so here a slash is no division. */
    private static Export withLayer(Export export, String text) {
        String[] parts = text.split("/", -1);
        if (parts.length > 2) {
            throw new InvalidInputException("expected LAYER or LAYER/DATATYPE, not " + UserText.quote(text));
        }
        return export.withLayer(Call.toInt(parts[0]), parts.length == 1 ? 0 : Call.toInt(parts[1]));
    }

    private static Export apply(Call call, String option, Export export, BiFunction<Export, String, Export> change) {
        return call.has(option) ? call.read(option, text -> change.apply(export, text)) : export;
    }
}
