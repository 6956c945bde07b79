package hopwise.hdu3278.web.startup;

import hopwise.hdu3278.table.DirectMemoryException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/**
 * When there is too little direct memory for the table, names the JVM flag to raise instead of
 * printing a stack trace.
 */
final class DirectMemoryAdvice extends AbstractFailureAnalyzer<DirectMemoryException> {
  @Override
  protected FailureAnalysis analyze(Throwable failure, DirectMemoryException cause) {
    return new FailureAnalysis(
        cause.getMessage(), "Raise -XX:MaxDirectMemorySize, for example to 64m.", cause);
  }
}
