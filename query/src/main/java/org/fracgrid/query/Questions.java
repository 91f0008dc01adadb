package org.fracgrid.query;

import java.util.List;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.cells.CountQuestion;
import org.fracgrid.query.cells.FindQuestion;
import org.fracgrid.query.cells.FormulaQuestion;
import org.fracgrid.query.cells.JudgeQuestion;
import org.fracgrid.query.cells.PatchesQuestion;
import org.fracgrid.query.cells.ShowQuestion;
import org.fracgrid.query.export.ExportQuestion;
import org.fracgrid.query.measure.BoxesQuestion;
import org.fracgrid.query.measure.CorrelateQuestion;
import org.fracgrid.query.measure.FourierQuestion;
import org.fracgrid.query.measure.MeasureQuestion;
import org.fracgrid.query.measure.MultifractalQuestion;
import org.fracgrid.query.measure.RunsQuestion;
import org.fracgrid.query.rule.InferQuestion;
import org.fracgrid.query.rule.InfoQuestion;
import org.fracgrid.query.rule.ListQuestion;

/** The list of questions. Only the one that is asked gets loaded. */
public final class Questions {
    public static final List<String> NAMES = List.of(
            "show",
            "count",
            "find",
            "formula",
            "info",
            "patches",
            "correlate",
            "measure",
            "boxes",
            "runs",
            "fourier",
            "multifractal",
            "export",
            "infer",
            "judge",
            "list");

    private Questions() {}

    /** The name must be one of {@link #NAMES}. */
    public static Question named(String name) {
        return switch (name) {
            case "show" -> new ShowQuestion();
            case "count" -> new CountQuestion();
            case "find" -> new FindQuestion();
            case "formula" -> new FormulaQuestion();
            case "info" -> new InfoQuestion();
            case "patches" -> new PatchesQuestion();
            case "measure" -> new MeasureQuestion();
            case "boxes" -> new BoxesQuestion();
            case "runs" -> new RunsQuestion();
            case "fourier" -> new FourierQuestion();
            case "multifractal" -> new MultifractalQuestion();
            case "correlate" -> new CorrelateQuestion();
            case "export" -> new ExportQuestion();
            case "infer" -> new InferQuestion();
            case "judge" -> new JudgeQuestion();
            case "list" -> new ListQuestion();
            default -> throw new InvalidInputException("unknown question " + UserText.quote(name));
        };
    }
}
