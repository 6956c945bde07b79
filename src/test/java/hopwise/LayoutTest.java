package hopwise;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.bind.annotation.RestController;

class LayoutTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter().importPath(Path.of("target", "classes"));

  private static final String[] FRAMEWORKS = {
    "org.springframework..", "..jackson..", "jakarta..", "io.swagger..", "org.apache.catalina.."
  };

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hopwise.qbert",
        "hopwise.hdu3278",
        "hopwise..text..",
        "hopwise.picture..",
        "hopwise.qbert.picture..",
        "hopwise.hdu3278.picture..",
        "hopwise..table..",
        "hopwise..search..",
        "hopwise..play..",
        "hopwise.input.."
      })
  void theGamesTheirTextPicturesAndSolversKnowNoFramework(String part) {
    forbid(part, FRAMEWORKS);
  }

  @Test
  void nothingOutsideTheWebPackagesKnowsThem() {
    noClasses()
        .that()
        .resideOutsideOfPackage("hopwise..web..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("hopwise..web..", "jakarta.servlet..", "io.swagger..")
        .check(SOURCE);
  }

  @Test
  void withinQbertArrowsPointDownTheLayers() {
    List<String> layers = List.of("web", "service", "jobs", "text", "picture", "play", "search");
    for (int lower = 1; lower < layers.size(); lower++) {
      for (String higher : layers.subList(0, lower)) {
        forbid("hopwise.qbert." + layers.get(lower) + "..", "hopwise.qbert." + higher + "..");
      }
    }
  }

  @Test
  void thePuzzlesDoNotKnowEachOther() {
    forbid("hopwise.hdu3278..", "hopwise.qbert..");
    forbid("hopwise.qbert..", "hopwise.hdu3278..");
  }

  @Test
  void sharedPackagesKnowNoPuzzle() {
    forbid("hopwise.web..", "hopwise.hdu3278..", "hopwise.qbert..");
    forbid("hopwise.input..", "hopwise.hdu3278..", "hopwise.qbert..");
    forbid("hopwise.picture..", "hopwise.hdu3278..", "hopwise.qbert..");
  }

  /** The replay vouches for the search's routes only while it shares no code with the search. */
  @Test
  void theGameKnowsNoneOfWhatIsBuiltOnIt() {
    forbid("hopwise.qbert", "hopwise.qbert.*..");
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("hopwise.(**)").should().beFreeOfCycles().check(SOURCE);
  }

  @Test
  void controllersArePrivateToAWebPackage() {
    classes()
        .that()
        .areAnnotatedWith(RestController.class)
        .should()
        .bePackagePrivate()
        .andShould()
        .resideInAPackage("..web..")
        .check(SOURCE);
  }

  private static void forbid(String from, String... to) {
    noClasses()
        .that()
        .resideInAPackage(from)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(to)
        .check(SOURCE);
  }
}
