package hopwise.qbert.web.plan;

import static hopwise.web.problem.ProblemType.BUSY;
import static hopwise.web.problem.ProblemType.IDEMPOTENCY_KEY_REUSED;
import static hopwise.web.problem.ProblemType.NOT_FOUND;
import static hopwise.web.problem.ProblemType.UNAVAILABLE;
import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import hopwise.qbert.jobs.Job;
import hopwise.qbert.jobs.Jobs;
import hopwise.qbert.search.Query;
import hopwise.qbert.service.SearchSettings;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.web.admission.HangUps;
import hopwise.web.openapi.Example;
import hopwise.web.ops.Clients;
import hopwise.web.problem.ProblemException;
import hopwise.web.problem.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.headers.Header;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URI;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

@Tag(name = "Jobs", description = "Q*bert plans that outlive the connection and a restart.")
@RestController
@RequestMapping(JobController.PATH)
class JobController {
  static final String PATH = "/qbert/jobs";

  private static final String ID = "The id that the job was given when it was accepted.";
  private static final String POLL_SECONDS = "1";

  private final Jobs jobs;
  private final SearchSettings settings;

  JobController(Jobs jobs, SearchSettings settings) {
    this.jobs = jobs;
    this.settings = settings;
  }

  /** Where the client of this thread's request finds jobs. */
  static String jobsUrl() {
    return ServletUriComponentsBuilder.fromCurrentContextPath().path(PATH).build().toUriString();
  }

  static ResponseEntity<JobAnswer> accepted(JobAnswer job, String jobsUrl) {
    return ResponseEntity.accepted()
        .location(URI.create(jobsUrl + "/" + job.id()))
        .header(HttpHeaders.RETRY_AFTER, POLL_SECONDS)
        .contentType(APPLICATION_JSON)
        .body(job);
  }

  @Operation(
      summary = "Submit a plan as a job",
      description = "Answers once the job is stored. A bad request is refused here and now.")
  @ApiResponse(
      responseCode = "202",
      description = "The job.",
      headers = {
        @Header(name = "Location", ref = "Location"),
        @Header(name = "Retry-After", ref = "Retry-After")
      })
  @Refuses({IDEMPOTENCY_KEY_REUSED, BUSY, UNAVAILABLE})
  @Example(name = "Three rows", body = "{\"rows\": 3, \"rule\": \"ONCE\"}")
  @PostMapping(consumes = APPLICATION_JSON_VALUE, produces = APPLICATION_JSON_VALUE)
  CompletableFuture<ResponseEntity<JobAnswer>> submitJob(
      @RequestBody PlanRequest request,
      @Parameter(description = IdempotencyKey.DESCRIPTION)
          @RequestHeader(name = IdempotencyKey.HEADER, required = false)
          @Nullable String key,
      HttpServletRequest http) {
    Query query = request.query(settings.timeLimit(), settings.maxTimeLimit());
    String jobsUrl = jobsUrl();
    return jobs.submit(query, null, IdempotencyKey.of(key, http).value(), Clients.of(http))
        .thenApply(job -> accepted(JobAnswer.of(job, request.warnings(query.puzzle())), jobsUrl));
  }

  @Operation(
      summary = "Get a job",
      description =
          "Gives the job and its best plan so far, at once or when the job or a wait ends.")
  @ApiResponse(
      responseCode = "200",
      description = "The job. `Retry-After` is left out once it has ended.",
      headers = {
        @Header(name = "Retry-After", ref = "Retry-After"),
        @Header(name = Preference.APPLIED, ref = Preference.APPLIED)
      })
  @Refuses({NOT_FOUND, UNAVAILABLE})
  @GetMapping(path = "/{id}", produces = APPLICATION_JSON_VALUE)
  CompletableFuture<ResponseEntity<JobAnswer>> getJob(
      @Parameter(description = ID, schema = @Schema(type = "string", format = "uuid")) @PathVariable
          String id,
      @Parameter(
              description =
                  "`wait=N` answers when the job ends, or after N seconds (at most 60 by default).")
          @RequestHeader(name = "Prefer", required = false)
          @Nullable String prefer,
      HttpServletRequest http,
      HttpServletResponse response) {
    Preference preference = Preference.waitOnly(prefer, settings);
    preference.confirm(response);
    return jobs.awaitEnd(uuid(id), preference.patience(), HangUps.watch(http))
        .thenApply(job -> shown(job.orElseThrow(JobController::noSuchJob)));
  }

  private static ResponseEntity<JobAnswer> shown(Job job) {
    ResponseEntity.BodyBuilder answer = ResponseEntity.ok().cacheControl(CacheControl.noStore());
    if (!job.state().finished()) {
      answer.header(HttpHeaders.RETRY_AFTER, POLL_SECONDS);
    }
    return answer.body(JobAnswer.of(job));
  }

  @Operation(
      summary = "Cancel a job",
      description = "Stops the search and keeps its best route. A job that has ended is unchanged.")
  @ApiResponse(responseCode = "200", description = "The job, which has ended.")
  @Refuses({NOT_FOUND, UNAVAILABLE})
  @PostMapping(path = "/{id}/cancel", produces = APPLICATION_JSON_VALUE)
  CompletableFuture<JobAnswer> cancelJob(
      @Parameter(description = ID, schema = @Schema(type = "string", format = "uuid")) @PathVariable
          String id) {
    return jobs.cancel(uuid(id))
        .thenApply(job -> JobAnswer.of(job.orElseThrow(JobController::noSuchJob)));
  }

  @Operation(
      summary = "Delete a job",
      description = "Stops the search, and forgets the job and its `Idempotency-Key`.")
  @ApiResponse(responseCode = "204", description = "The job is gone.")
  @Refuses({NOT_FOUND, UNAVAILABLE})
  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  CompletableFuture<Void> deleteJob(
      @Parameter(description = ID, schema = @Schema(type = "string", format = "uuid")) @PathVariable
          String id) {
    return jobs.delete(uuid(id))
        .thenAccept(
            found -> {
              if (!found) {
                throw noSuchJob();
              }
            });
  }

  private static UUID uuid(String id) {
    try {
      return UUID.fromString(id);
    } catch (IllegalArgumentException notAnId) {
      throw noSuchJob();
    }
  }

  private static ProblemException noSuchJob() {
    return new ProblemException(
        NOT_FOUND, "there is no job with this id; it may have been deleted, or have expired");
  }
}
