package org.fracgrid.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import org.fracgrid.Fractal;
import org.fracgrid.model.Fraction;
import org.fracgrid.query.python.Conversation;
import org.junit.jupiter.api.Test;

/** The questions that only Python asks, through its pipes. */
class ConversationTest {
    /** Fields are names and texts in turn. The file is called {@code f}. */
    private static byte[] ask(String question, String wanted, byte[] file, String... fields) throws IOException {
        ByteArrayOutputStream request = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(request);
        write(out, question, wanted, "");
        out.writeInt(fields.length / 2);
        write(out, fields);
        out.writeInt(1);
        write(out, "f");
        out.writeInt(file.length);
        out.write(file);
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        new Conversation(new ByteArrayInputStream(request.toByteArray()), frames).hold(() -> {});
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(frames.toByteArray()));
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        int kind;
        do {
            kind = in.read();
            answer.write(in.readNBytes(in.readInt()));
        } while (kind == 'P');
        assertThat((char) kind).as(answer.toString(UTF_8)).isEqualTo('A');
        return answer.toByteArray();
    }

    private static void write(DataOutputStream out, String... texts) throws IOException {
        for (String text : texts) {
            out.writeInt(text.getBytes(UTF_8).length);
            out.write(text.getBytes(UTF_8));
        }
    }

    private static String values(String question, String file, String... fields) throws IOException {
        return new String(ask(question, "values", file.getBytes(UTF_8), fields), UTF_8);
    }

    private static byte[] offsets(long... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * numbers.length);
        bytes.asLongBuffer().put(numbers);
        return bytes.array();
    }

    private static byte[] picks(byte[] offsets, String fields) throws IOException {
        return ask("picks", "text", offsets, ("offsets f width 8 " + fields).split(" ", -1));
    }

    @Test
    void numbersKeepTheirTypes() throws IOException {
        assertThat(values("describe", "", "rule", "thue-morse", "values", "0->1/3,1->2^64"))
                .contains("\"values\":[{\"$fraction\":[1,3]},{\"$int\":\"010000000000000000\"}]", "\"axes\":1");
    }

    @Test
    void aKeptFieldNeedNotAct() throws IOException {
        assertThat(values("count", "", "rule", "carpet", "pattern", "X", "depth", "1", "kept-solid", "."))
                .isEqualTo("{\"count\":8}");
    }

    @Test
    void scatteredCellsComeAsCodesOrNumbers() throws IOException {
        assertThat(picks(offsets(1, 1, 0, 2, 4, 4), "rule carpet depth 2")).containsExactly(0, 1, 0);
        byte[] floats = picks(offsets(2, 0), "rule kron:2,-3 depth 2 at 1 floats ");
        DoubleBuffer numbers =
                ByteBuffer.wrap(floats).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer();
        assertThat(new double[] {numbers.get(), numbers.get()}).containsExactly(9, -6);
    }

    @Test
    void numberedStatesBecomeARule() throws IOException {
        String file =
                values("function", "[[0], [[0, 1], [1, 2], [2, 1]], [[\"1/2\"], [\"-1\"], [\"1/2\"]]]", "states", "f");
        Fractal fractal = Fractal.parse(
                file.substring("{\"ruleFile\":\"".length(), file.length() - 2).replace("\\n", "\n"));
        assertThat(fractal.atDepth(2)
                        .numbers(fractal.atDepth(2).bounds())
                        .exact()
                        .map(Fraction::toString))
                .containsExactly("1/2", "-1", "-1", "1/2");
    }
}
