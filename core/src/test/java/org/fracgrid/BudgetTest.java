package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.CancelledException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Size;
import org.fracgrid.model.Touch;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static final List<Function<Fractal, Object>> QUESTIONS = List.of(
            fractal -> fractal.atDepth(300).count(Stencil.parse("X.X/X.X")),
                    fractal -> fractal.count(Stencil.parse("XX/X.")).formula().toString(),
            fractal -> fractal.atDepth(50)
                            .find(Stencil.parse("XX"), fractal.atDepth(50).bounds(), BigInteger.TEN)
                            .findFirst(),
                    fractal -> Patches.of(fractal).count(Size.of(30)),
            fractal -> fractal.atDepth(30).boxes().count(List.of(BigInteger.TEN)),
                    fractal -> fractal.atDepth(6).measure(Quantity.HOLES.withTouch(Touch.CORNER)));

    @Test
    void cancellingAtAnyPointSpoilsNothing() {
        for (Function<Fractal, Object> question : QUESTIONS) {
            AtomicInteger checkpoints = new AtomicInteger();
            Object answer = question.apply(Fractal.named("carpet")
                    .withBudget(Budget.STANDARD.withProgress((task, done, total) -> checkpoints.incrementAndGet())));
            assertThat(checkpoints).hasPositiveValue();
            for (int allowed = 0; allowed < checkpoints.get(); allowed++) {
                Fractal shared = Fractal.named("carpet");
                AtomicInteger left = new AtomicInteger(allowed);
                assertThatThrownBy(() -> question.apply(
                                shared.withBudget(Budget.STANDARD.withCancellation(() -> left.getAndDecrement() == 0))))
                        .isInstanceOf(CancelledException.class);
                assertThat(question.apply(shared)).isEqualTo(answer);
            }
        }
    }

    @Test
    void cancellingWhileASharedTableIsHalfBuiltSpoilsNothing() {
        // Large blocks take several checkpoints to list the few corner blocks. A first turn without end makes those
        // win.
        Random random = new Random(1);
        Supplier<Block> block = () -> Block.of(
                Size.of(300, 300),
                random.ints(300 * 300, 0, 3).mapToObj(Integer::toString).toList());
        Fractal fractal = Fractal.of(Map.of("0", block.get(), "1", block.get(), "2", block.get()), Block.parse("0"));
        Query query = Stencil.parse("01/?2").toQuery(fractal);
        List<String> tasks = new ArrayList<>();
        BigInteger answer = new Counter(fractal.rule(), Long.MAX_VALUE)
                .count(
                        query,
                        6,
                        null,
                        Budget.STANDARD.withProgress((task, done, total) -> tasks.add(done > 1_000_000 ? task : "")));
        int[] midway = IntStream.range(0, tasks.size())
                .filter(i -> tasks.get(i).equals("listing corner blocks"))
                .toArray();
        assertThat(midway).hasSizeGreaterThan(2);
        for (int allowed : midway) {
            Counter shared = new Counter(fractal.rule(), Long.MAX_VALUE);
            AtomicInteger left = new AtomicInteger(allowed);
            assertThatThrownBy(() -> shared.count(
                            query, 6, null, Budget.STANDARD.withCancellation(() -> left.getAndDecrement() == 0)))
                    .isInstanceOf(CancelledException.class);
            assertThat(shared.keepsCornerBlocks()).isFalse();
            assertThat(shared.count(query, 6, null, Budget.STANDARD)).isEqualTo(answer);
            assertThat(shared.keepsCornerBlocks()).isTrue();
        }
    }

    @Test
    void readingCellsCanBeCancelled() throws IOException {
        AtomicInteger left = new AtomicInteger(Integer.MAX_VALUE);
        Grid grid = Fractal.named("carpet")
                .withBudget(Budget.STANDARD.withCancellation(() -> left.get() == 0))
                .atDepth(30);
        InputStream cells = grid.cells(grid.bounds());
        assertThat(cells.readNBytes(3)).containsExactly(1, 1, 1);
        left.set(0);
        assertThatThrownBy(() -> cells.readNBytes(10_000_000)).isInstanceOf(CancelledException.class);
    }

    @Test
    void anInterruptCancelsAndStaysSet() {
        Fractal carpet = Fractal.named("carpet");
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Patches.of(carpet).count(Size.of(30))).isInstanceOf(CancelledException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void threadsShareAFractal() {
        Fractal shared = Fractal.named("carpet");
        List<Object> alone = QUESTIONS.stream()
                .map(question -> question.apply(Fractal.named("carpet")))
                .toList();
        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(thread -> QUESTIONS.stream()
                                .map(question -> question.apply(shared))
                                .toList())
                        .toList())
                .containsOnly(alone);
    }

    @Test
    void aMultipleRaisesStepsAndMemory() {
        assertThatThrownBy(() -> Work.PATTERNS.start(Budget.STANDARD).expect(1e10))
                .isInstanceOfSatisfying(
                        BudgetException.class,
                        e -> assertThat(e.neededMultiple()).isEqualTo(4))
                .hasMessageContaining("3 billion steps");
        assertThatThrownBy(() -> Work.PATTERNS.start(Budget.STANDARD).hold(300 << 20))
                .isInstanceOf(BudgetException.class)
                .hasMessageContaining("256 MiB");
        Meter raised = Work.PATTERNS.start(Budget.STANDARD.withMultiple(4));
        raised.hold(300 << 20);
        raised.spend(10_000_000_000L);
        assertThatThrownBy(() -> raised.spend(10_000_000_000L))
                .isInstanceOf(BudgetException.class)
                .hasMessageContaining("12 billion steps");
    }

    @Test
    void workThatTheHeapCannotHoldIsRefusedWhateverTheBudget() {
        assertThatThrownBy(() -> Fractal.named("carpet")
                        .withBudget(Budget.STANDARD.withMultiple(1_000_000))
                        .atDepth(20)
                        .countPatches(Size.of(20_000)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("-Xmx");
    }
}
