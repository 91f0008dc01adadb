package org.fracgrid.internal.read.text.rule;

import java.util.List;

/** The catalogue's rule files. They are not resources, since loading one would add a tenth to the time of a small question. */
public final class CatalogueFiles {
    /** In the order in which they are listed. */
    public static final List<String> NAMES = List.of(
            "carpet",
            "dust",
            "cantor",
            "vicsek",
            "saltire",
            "triangle",
            "h",
            "bedford-mcmullen",
            "menger",
            "dust-3d",
            "plane:N,K",
            "pascal:P",
            "hadamard",
            "haferman",
            "squiral",
            "chair",
            "table",
            "thue-morse",
            "thue-morse-2d",
            "period-doubling",
            "rudin-shapiro",
            "paperfolding",
            "paperfolding-2d",
            "hilbert",
            "fibonacci",
            "tribonacci",
            "chacon",
            "fibonacci-2d",
            "rule-150",
            "fredkin",
            "rule-90");

    private CatalogueFiles() {}

    /** Returns a rule's file, which starts with its description. A family has only that. */
    static String text(String name) {
        return switch (name) {
            case "carpet" -> """
                // Sierpinski carpet: a square loses its middle ninth
                XXX
                X.X
                XXX
                """;
            case "dust" -> """
                // Cantor dust: the product of two Cantor sets
                X.X
                ...
                X.X
                """;
            case "cantor" -> """
                // Cantor set: a line loses its middle third
                X.X
                """;
            case "vicsek" -> """
                // Vicsek fractal, as a plus sign
                .X.
                XXX
                .X.
                """;
            case "saltire" -> """
                // Vicsek fractal, as a diagonal cross
                X.X
                .X.
                X.X
                """;
            case "triangle" -> """
                // Sierpinski triangle (gasket), with a right angle
                X.
                XX
                """;
            case "h" -> """
                // The letter H, made of letters H
                X.X
                XXX
                X.X
                """;
            case "bedford-mcmullen" -> """
                // Bedford-McMullen carpet: self-affine, with factors 2 and 3
                .X.
                X.X
                """;
            case "menger" -> """
                // Menger sponge
                XXX
                X.X
                XXX

                X.X
                ...
                X.X

                XXX
                X.X
                XXX
                """;
            case "dust-3d" -> """
                // Cantor dust in three axes
                X.X
                ...
                X.X

                ...
                ...
                ...

                X.X
                ...
                X.X
                """;
            case "plane" -> """
                // Fractal plane of BOJ 1030: the central K by K of each white N by N block turns black
                """;
            case "pascal" -> """
                // Pascal's triangle modulo P, a prime or a power of one: Binomial(row, column)
                """;
            case "hadamard" -> """
                // Sylvester's Hadamard matrices
                values: +->1, -->-1
                + -> ++/+-
                - -> --/-+
                """;
            case "haferman" -> """
                // Haferman carpet, whose background does not stay background
                1 -> 010/101/010
                0 -> 111/111/111
                """;
            case "squiral" -> """
                // Squiral tiling, as a block rule
                0 -> 101/000/101
                1 -> 010/111/010
                """;
            case "chair" -> """
                // Chair tiling, as a block rule on four symbols
                0 -> 10/03
                1 -> 12/01
                2 -> 12/23
                3 -> 32/03
                """;
            case "table" -> """
                // Table (domino) tiling, as a block rule on four symbols
                0 -> 10/30
                1 -> 02/11
                2 -> 21/23
                3 -> 33/02
                """;
            case "thue-morse" -> """
                // Thue-Morse sequence: the parity of the ones in binary
                0 -> 01
                1 -> 10
                """;
            case "thue-morse-2d" -> """
                // Thue-Morse pattern in two axes
                0 -> 01/10
                1 -> 10/01
                """;
            case "period-doubling" -> """
                // Period-doubling sequence
                0 -> 01
                1 -> 00
                """;
            case "rudin-shapiro" -> """
                // Rudin-Shapiro sequence: the parity of the pairs 11 in binary
                coding: a->0, b->0, c->1, d->1
                a -> ab
                b -> ac
                c -> db
                d -> dc
                """;
            case "paperfolding" -> """
                // Regular paperfolding (dragon curve) sequence
                coding: a->1, b->1, c->0, d->0
                a -> ab
                b -> cb
                c -> ad
                d -> cd
                """;
            case "paperfolding-2d" -> """
                // Paperfolding pattern in two axes
                coding: A->0, B->1, C->2, D->3, E->0, F->1, G->2, H->3, I->0, J->1, K->2, L->3, M->0, N->1, O->2, P->3
                A -> AF/IM
                B -> AF/JN
                C -> AH/IO
                D -> AH/JP
                E -> CF/KM
                F -> CF/LN
                G -> CH/KO
                H -> CH/LP
                I -> DE/KM
                J -> DE/LN
                K -> DG/KO
                L -> DG/LP
                M -> BE/IM
                N -> BE/JN
                O -> BG/IO
                P -> BG/JP
                """;
            case "hilbert" -> """
                // Hilbert curve, in box-drawing characters
                coding: a->─, b->┘, c->┌, d->┐, e->└, f->┐, g->└, h->│, i->│, j->┘, k->┌, l->─
                a -> cd/be
                b -> gf/ab
                c -> cd/he
                d -> cd/bi
                e -> kj/ea
                f -> lf/cb
                g -> hk/gj
                h -> gf/cb
                i -> kj/ed
                j -> fi/gj
                k -> kl/ed
                l -> fk/gj
                """;
            case "fibonacci" -> """
                // Fibonacci word
                a -> ab
                b -> a
                """;
            case "tribonacci" -> """
                // Tribonacci word
                a -> ab
                b -> ac
                c -> a
                """;
            case "chacon" -> """
                // Chacon's sequence, whose symbol 1 never grows
                0 -> 0010
                1 -> 1
                """;
            case "fibonacci-2d" -> """
                // Fibonacci word in two axes: the product of two Fibonacci words
                a -> ab/cd
                b -> a/c
                c -> ab
                d -> a
                """;
            case "rule-150" -> """
                // Cellular automaton 150, a row for each generation: (1+x+x^2)^n mod 2
                (1+x+x^2)^n mod 2
                """;
            case "fredkin" -> """
                // Fredkin's replicator, a layer for each generation: the parity of a cell's eight neighbours
                ((1+x+x^2)*(1+y+y^2)-x*y)^n mod 2
                """;
            case "rule-90" -> """
                // Cellular automaton 90, a row for each generation: the upright Sierpinski triangle (gasket)
                seed: ba
                coding: a->1, b->0, c->0
                a -> ac/ba
                b -> cb/ba
                c -> cc/cc
                """;
            default -> throw new IllegalArgumentException(name);
        };
    }
}
