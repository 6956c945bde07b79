package hopwise.qbert.jobs.database;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.util.Assert;
import org.springframework.util.FileSystemUtils;

/**
 * Frees an embedded database that is stuck on a full disk.
 *
 * <p>SQLite appends every change, even a delete, to its log. It can empty the log only by copying
 * it into the database, which must grow for that. On a full disk neither file can grow, so nothing
 * can ever be deleted. Yet the database with the log folded in is smaller than the two files
 * together. So SQLite folds a copy in the temporary folder, and the result is written back.
 */
final class FullDisk {
  private static final Logger LOG = LoggerFactory.getLogger(FullDisk.class);
  private static final String DATABASE = "jobs.db";
  private static final String WAL = DATABASE + "-wal";

  private FullDisk() {}

  /** Folds the log in if the disk may be too full for SQLite to do so. The database is not open. */
  static void recover(Path folder) {
    File log = folder.resolve(WAL).toFile();
    if (log.length() > log.getUsableSpace()) {
      try {
        foldLog(folder);
        LOG.warn("The job database's disk was full. Its log is now folded in, to make room");
      } catch (IOException | RuntimeException fault) {
        LOG.error("The job database's disk is full. Free {} bytes on it", log.length(), fault);
      }
    }
  }

  static void foldLog(Path folder) throws IOException {
    try (FileChannel database = FileChannel.open(folder.resolve(DATABASE), READ, WRITE)) {
      Assert.state(database.tryLock() != null, "another process is using the job database");
      Path spare = Files.createTempDirectory("hopwise-jobs");
      boolean needsSpare = false;
      try (FileChannel folded = foldedCopy(database, folder.resolve(WAL), spare)) {
        // This overwrites only what the log overrides anyway, so a kill loses nothing.
        long oldSize = Math.min(database.size(), folded.size());
        copy(folded, database, 0, oldSize);
        // For the milliseconds of this step, only the copy has the newest pages.
        LOG.warn("Should the job database now be damaged, {} has a whole copy of it", spare);
        needsSpare = true;
        Files.delete(folder.resolve(WAL));
        copy(folded, database, oldSize, folded.size());
        needsSpare = false;
      } finally {
        if (!needsSpare) {
          FileSystemUtils.deleteRecursively(spare);
        }
      }
    }
  }

  private static FileChannel foldedCopy(FileChannel database, Path log, Path spare)
      throws IOException {
    // Opening the file a second time, and closing it, would give up the lock.
    Files.copy(Channels.newInputStream(database), spare.resolve(DATABASE));
    Files.copy(log, spare.resolve(WAL));
    try (var copy = new SingleConnectionDataSource(new DataFolder(spare.toString()).url(), true)) {
      JdbcClient.create(copy).sql("pragma wal_checkpoint(truncate)").query().singleRow();
    }
    return FileChannel.open(spare.resolve(DATABASE), READ);
  }

  private static void copy(FileChannel from, FileChannel to, long start, long end)
      throws IOException {
    to.position(start);
    while (to.position() < end) {
      from.transferTo(to.position(), end - to.position(), to);
    }
    to.force(true);
  }
}
