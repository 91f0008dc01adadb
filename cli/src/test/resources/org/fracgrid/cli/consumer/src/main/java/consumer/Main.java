package consumer;

import org.fracgrid.Fractal;
import org.fracgrid.Stencil;

public final class Main {
    public static void main(String[] args) {
        System.out.println(Fractal.named("dust").atDepth(2).count(Stencil.parse("..")));
    }
}
