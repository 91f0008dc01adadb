package org.fracgrid.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(place -> !place.contains("/test-") && !place.contains("-tests.jar"))
            .importPackages("org.fracgrid");
    private static final String[] CORE = {"org.fracgrid", "org.fracgrid.model", "org.fracgrid.internal.."};
    private static final List<String> OWNERS_OF_FACTORS = List.of("Fractal", "Rule", "Geometry", "Axis");
    private static final String[] EXPORTED = {"org.fracgrid", "org.fracgrid.model", "org.fracgrid.formats"};

    @Test
    void coreUsesOnlyItselfAndJava() {
        classes()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(CORE[0], CORE[1], CORE[2], "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "org.fracgrid.formats.internal.., org.fracgrid.formats.. org.fracgrid.query..",
        "org.fracgrid.formats.., org.fracgrid.formats.. org.fracgrid.query.. org.fracgrid.cli..",
        "org.fracgrid.query.., org.fracgrid.query.. org.fracgrid.explorer.. org.fracgrid.cli..",
        "org.fracgrid.internal.., org.fracgrid org.fracgrid.model org.fracgrid.internal.. org.fracgrid.formats.. org.fracgrid.query..",
        "org.fracgrid.explorer.., org.fracgrid.explorer.. org.fracgrid.cli..",
        "org.fracgrid.cli.., org.fracgrid.cli.."
    })
    void aPackageIsUsedOnlyFromAbove(String used, String users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(users.split(" ", -1))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(used)
                .allowEmptyShould(false)
                .check(PRODUCT);
    }

    /** A rule of another shape has no factors, so all other code must get its lengths from the geometry. */
    @Test
    void onlyGeometryAndTheUniformFastPathsAskForAFactor() {
        Pattern allowed = Pattern.compile(String.join(
                "|",
                "internal\\.grid\\.(geometry\\..*|rule\\.Rule)|Fractal",
                "internal\\.read\\.derive\\.Where|formats\\.internal\\.raster\\.(CellRuns|Fitting)",
                "Law|Formula|internal\\.question\\.(law|equality|patch|box)\\..*",
                "internal\\.(question\\.(correlation\\.LagTable|measure\\.(Dimensions|Moments)|expect\\.Means))",
                "query\\.page\\..*|query\\.python\\.TilesQuestion"));
        List<String> askers = PRODUCT.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(access -> access.getName().matches("factors?|commonFactor")
                        && OWNERS_OF_FACTORS.contains(access.getTargetOwner().getSimpleName()))
                .map(access -> access.getOriginOwner().getName().replaceAll("^org\\.fracgrid\\.|\\$.*", ""))
                .distinct()
                .toList();
        assertThat(askers).contains("Fractal").allMatch(allowed.asMatchPredicate());
    }

    @Test
    void aFloorOfCoreUsesOnlyLowerOnes() {
        List<String> floors = List.of("exact", "grid", "read", "question");
        String[] packages = floors.stream()
                .map(floor -> "org.fracgrid.internal." + floor + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("org.fracgrid.internal..")
                .should()
                .resideInAnyPackage(packages)
                .check(PRODUCT);
        for (int floor = 0; floor < packages.length; floor++) {
            String[] above = Arrays.copyOfRange(packages, floor + 1, packages.length + 1);
            above[above.length - 1] = "org.fracgrid";
            noClasses()
                    .that()
                    .resideInAPackage(packages[floor])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .check(PRODUCT);
        }
    }

    @Test
    void packagesOfCoreHaveNoCycle() {
        slices().matching("org.(**)")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT.that(JavaClass.Predicates.resideInAnyPackage(CORE)));
    }

    @ParameterizedTest
    @CsvSource({"org.fracgrid.query..", "org.fracgrid.cli.."})
    void roomsHaveNoCycle(String module) {
        slices().matching("org.(**)")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT.that(JavaClass.Predicates.resideInAPackage(module)));
    }

    @Test
    void internalPackagesOfFormatsHaveNoCycle() {
        slices().matching("org.fracgrid.formats.internal.(*)")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);
    }

    @Test
    void noExportedSignatureNamesAnInternalType() {
        List<String> involved = PRODUCT.that(JavaClass.Predicates.resideInAnyPackage(EXPORTED)).stream()
                .filter(ArchitectureTest::isVisible)
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .map(JavaClass::getName)
                .distinct()
                .toList();
        assertThat(involved).contains("org.fracgrid.Grid").noneMatch(name -> name.contains(".internal."));
    }

    private static boolean isVisible(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
    }
}
