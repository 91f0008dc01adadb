package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.cli.command.Program;
import org.fracgrid.cli.console.Console;

/** Runs typical commands and drops their output, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    /** Spaces separate arguments, {@code _} is a space inside one, and {@code $} is a scratch folder. */
    static final List<String> COMMANDS = List.of(
            "show carpet -d 4",
            "show hilbert -d 3 --at 1,1 --size 2 --json",
            "show fibonacci-2d --at 10^9,0 --size 3",
            "count dust X...X -d 1000",
            "count carpet XX -d 10^5",
            "count pascal:3 [12]?/11 -d 0..9 --mod 7 --json",
            "count 0->01,1->10 0 -d 9 --at 5",
            "count fibonacci abaab --size 10^18",
            "count carpet_then_vicsek XX -d 99",
            "count rule-150 1 --size 1..3",
            "count carpet X --and 7^9,5=X -d 99",
            "count saltire X --along 1,1 --length 10^18",
            "count pascal:3 -d 9",
            "count menger X --where x+y<N -d 9",
            "show XX/XX --keep 0.7 -d 4",
            "show kron:1/3,2/3 -d 3 --separator ,",
            "find carpet XX/X. -d 99 --skip 10^60",
            "formula carpet XX",
            "formula a->aab,b->acc,c->ccc a --json",
            "formula XX/XX --keep 9/10 --of euler",
            "formula thue-morse --of patches",
            "info fibonacci",
            "patches carpet --size 20 -d 4",
            "patches fibonacci --size 1..9",
            "patches thue-morse --size 10^18",
            "correlate thue-morse --lags 0..3",
            "correlate carpet --lags 0..1,1 -d 9",
            "measure carpet -d 5",
            "measure menger -d 1000",
            "measure rudin-shapiro sum --values 0->1,1->-1 --size 10^18",
            "runs menger -d 3",
            "fourier carpet -d 3 --k 0..3,0..3 -o $/a.npy",
            "multifractal kron:0.25,0.75 --q 0..2",
            "boxes carpet -d 5 --sizes 2,3",
            "export carpet -d 3 -o $/a.png",
            "export carpet -d 2 -o $/a.npy",
            "export carpet -d 2 -o $/a.svg",
            "export carpet -d 2 -o $/a.pbm",
            "export menger -d 2 -o $/b.png",
            "export kron:0.25,0.75 -d 3 -o $/a.npy",
            "export XX/XX --keep 0.9 -d 3 -o $/a.npy",
            "count carpet -f $/a.pbm -d 9",
            "count carpet -f - -d 9 <<< XX\nX.\n",
            "infer $/a.png",
            "infer - <<< 0,1,1,0,1,0,0,1,1,0,0,1,0,1,1,0,1,0,0,1,0,1,1,0,0,1,1,0,1,0,0,1",
            "list",
            "judge boj-2447 <<< 9",
            "batch <<< [\"count\", \"dust\", \"XX\", \"-d\", 2]");

    private Rehearsal() {}

    /** Exits with the worst status of the commands. */
    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory("fracgrid");
        int worst = Program.ANSWERED;
        for (String command : COMMANDS) {
            worst = Math.max(worst, run(command, scratch));
        }
        try (Stream<Path> files = Files.list(scratch)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(scratch);
        Main.main(new String[] {"--version"});
        System.exit(worst);
    }

    static int run(String command, Path scratch) {
        String[] parts = command.split(" <<< ", -1);
        List<String> args = Stream.of(parts[0].split(" ", -1))
                .map(arg -> arg.replace('_', ' ').replace("$", scratch.toString()))
                .toList();
        InputStream input = new ByteArrayInputStream(parts[parts.length - 1].getBytes(UTF_8));
        OutputStream nowhere = OutputStream.nullOutputStream();
        return new Program().run(args, new Console(input, nowhere, nowhere, false, false));
    }
}
