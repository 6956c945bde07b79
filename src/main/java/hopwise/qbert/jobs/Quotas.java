package hopwise.qbert.jobs;

import hopwise.capacity.Refusal;
import hopwise.capacity.Shares;
import hopwise.qbert.jobs.database.Database;
import org.springframework.jdbc.core.simple.JdbcClient.MappedQuerySpec;

/**
 * Decides whether a client may add a job. Clients share two things by the rule of {@link Shares}:
 * the places in the queue, and the room for stored jobs.
 *
 * <p>A job is only ever refused here, before it is stored. From then on it has room for its result
 * too, so no accepted job is dropped to make room for another.
 */
final class Quotas {
  /**
   * What the database counts for a job that has not ended, beside its request: 512 bytes for the
   * row, and 32 KB for the result. That holds 2,500 hops, and no search goes past 2,000.
   */
  private static final long BYTES_OF_OPEN_JOB = 512 + 32_768;

  /**
   * The jobs that have not ended.
   *
   * @param own how many of the waiting ones are this client's
   * @param others how many other clients have any
   * @param firstPlace the lowest place of any client's
   * @param lastPlace the highest place of this client's
   */
  private record Line(
      long open, long waiting, long own, long others, int firstPlace, int lastPlace) {}

  /** The bytes of all stored jobs and of this client's, and how many other clients have any. */
  private record Stored(long bytes, long own, long others) {}

  private final Database database;
  private final JobSettings settings;

  Quotas(Database database, JobSettings settings) {
    this.database = database;
    this.settings = settings;
  }

  /**
   * The place in the queue for a new job. It is one more than the place of this client's last job
   * that has not ended. If the client has none, it is one more than the lowest place in the queue.
   * So clients take turns, and every job comes to the front.
   *
   * @throws Refusal.Busy if the client has had its share of the queue or of the room
   */
  int admit(String client, int requestBytes) {
    Line line = line(client).single();
    requirePlace(line);
    requireRoom(stored(client).single(), line.open, requestBytes + BYTES_OF_OPEN_JOB);
    return Math.max(line.firstPlace, line.lastPlace) + 1;
  }

  /**
   * Any client may fill the queue up to {@code max-queued}. That is the free three quarters of
   * {@link Shares}, so a third more is kept for clients that have few jobs.
   */
  private void requirePlace(Line line) {
    long capacity = (4L * settings.maxQueued() + 2) / 3;
    if (!Shares.allows(capacity, line.waiting + 1, line.own + 1, line.others + 1)) {
      String full = "%d jobs are waiting, and the limit is %d (hopwise.jobs.max-queued)";
      throw new Refusal.Busy(full.formatted(line.waiting, settings.maxQueued()));
    }
  }

  private void requireRoom(Stored stored, long openJobs, long bytes) {
    // The results of the open jobs count as stored, but have yet to find room on the disk.
    long freeOnDisk = database.roomOnDisk() - openJobs * BYTES_OF_OPEN_JOB;
    long freeBySetting = settings.maxStored().toBytes() - stored.bytes;
    long capacity = stored.bytes + Math.min(freeOnDisk, freeBySetting);
    if (!Shares.allows(capacity, stored.bytes + bytes, stored.own + bytes, stored.others + 1)) {
      String limit = freeOnDisk < freeBySetting ? "the disk" : "hopwise.jobs.max-stored";
      throw new Refusal.Busy(
          ("there is no room for another job of this client: stored jobs take %d of the %d bytes"
                  + " that %s allows, and %d of those are its own; deleting a job frees its room")
              .formatted(stored.bytes, Math.max(0, capacity), limit, stored.own));
    }
  }

  private MappedQuerySpec<Line> line(String client) {
    String counts =
        """
        select count(*) as open,
          count(*) filter (where state = 'QUEUED') as waiting,
          count(*) filter (where state = 'QUEUED' and client = :client) as own,
          count(distinct client) filter (where client <> :client) as others,
          coalesce(min(place), 0) as first_place,
          coalesce(max(place) filter (where client = :client), 0) as last_place
        from plan_job where state in ('QUEUED', 'RUNNING')
        """;
    return database.sql().sql(counts).param("client", client).query(Line.class);
  }

  /** Triggers keep {@code job_room} equal to the sums over the jobs, which would be slow to add. */
  private MappedQuerySpec<Stored> stored(String client) {
    String sums =
        """
        select coalesce(sum(bytes), 0) as bytes,
          coalesce(sum(bytes) filter (where client = :client), 0) as own,
          count(*) filter (where client not in (:client, '')) as others
        from job_room
        """;
    return database.sql().sql(sums).param("client", client).query(Stored.class);
  }
}
