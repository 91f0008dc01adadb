package org.fracgrid.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.fracgrid.query.call.Unicode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnicodeTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void everyUnicodeEncodingIsReadWithOrWithoutItsMark(String charset) throws IOException {
        for (String text : List.of("XX.\r\nX.X", "\ufeff─┘\n𝄞é", "X", "// \ufffd\nX.X")) {
            byte[] bytes = text.getBytes(Charset.forName(charset));
            String plain = text.replace("\r", "").replace("\ufeff", "");
            assertThat(Unicode.decode(bytes, "file")).isEqualTo(plain);
            assertThat(new BufferedReader(Unicode.reader(new ByteArrayInputStream(bytes))).lines())
                    .containsExactlyElementsOf(plain.lines().toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\r\nb", "a\rb", "a\r\r\nb", "a\u0085b", "a\u2028b", "\ufeffa\nb\u001a"})
    void everyLineEndBecomesOne(String text) {
        assertThat(Unicode.decode(text.getBytes(UTF_8), "file")).isEqualTo("a\nb");
    }

    @ParameterizedTest
    @ValueSource(strings = {"X.\nXé.", "X.\r\nX\0.", "X.\r\u00ff"})
    void whatDoesNotDecodeIsRefusedWithItsLine(String latin) {
        assertThatThrownBy(() -> Unicode.decode(latin.getBytes(StandardCharsets.ISO_8859_1), "file"))
                .hasMessage("file, line 2: this is not Unicode text; save the file as UTF-8");
    }
}
