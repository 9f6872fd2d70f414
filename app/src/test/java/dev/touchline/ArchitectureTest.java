package dev.touchline;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.touchline.store.Damage;
import dev.touchline.workspace.WorkspaceException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A match flows one way: files, model, workspace, analysis, page. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("test-classes"))
          .importPackages("dev.touchline");

  private static final String[] FORMATS = packages("vendor", "typed", "export", "download");
  private static final String[] LIBRARY =
      packages("workspace", "store", "ingest", "analysis", "study", "results", "models", "table");
  private static final String[] APP = packages("cli", "drawing", "report", "web");
  private static final String[] CORE =
      packages(
          "match",
          "event",
          "tracking",
          "feed",
          "join",
          "revision",
          "history",
          "pitch",
          "possession",
          "value",
          "finding",
          "recruit",
          "model",
          "numeric",
          "formation",
          "teamwork",
          "lineup",
          "forecast",
          "backtest",
          "space",
          "clip",
          "simulation");

  private static String[] packages(String... names) {
    return Stream.of(names).map(name -> "dev.touchline." + name + "..").toArray(String[]::new);
  }

  @Test
  void algorithmsKnowNoParserDatabaseWebOrSpark() {
    String[] allowed =
        Stream.concat(
                Stream.of(CORE),
                Stream.of(
                    "java.lang..",
                    "java.util..",
                    "java.time..",
                    "java.text..",
                    "java.math..",
                    "jdk.incubator.vector..",
                    "org.hipparchus..",
                    "org.jspecify.."))
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAnyPackage(CORE)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(CLASSES);
  }

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("core")
        .definedBy(CORE)
        .layer("formats")
        .definedBy(FORMATS)
        .layer("library")
        .definedBy(LIBRARY)
        .layer("app")
        .definedBy(APP)
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("formats")
        .mayOnlyAccessLayers("core")
        .whereLayer("library")
        .mayOnlyAccessLayers("core", "formats")
        .ensureAllClassesAreContainedInArchitectureIgnoring("dev.touchline")
        .check(CLASSES);
  }

  @Test
  void packagesHaveNoCycles() {
    // The store throws an exception that programs have always imported from the package above it.
    slices()
        .matching("dev.touchline.(*)..")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(alwaysTrue(), equivalentTo(WorkspaceException.class))
        .check(CLASSES);
  }

  @Test
  void onlyTheWorkspaceAndItsImportsKnowTheStoredFormat() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages("store", "workspace", "ingest"))
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.touchline.store").and(not(belongToAnyOf(Damage.class))))
        .check(CLASSES);
  }

  @Test
  void onlyTheCommandLineKnowsItsParser() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.touchline.cli")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(CLASSES);
  }
}
