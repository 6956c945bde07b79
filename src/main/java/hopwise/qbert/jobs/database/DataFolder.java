package hopwise.qbert.jobs.database;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Where the embedded database lives.
 *
 * @param dataDir a folder, which is made if it is missing
 */
@ConfigurationProperties("hopwise")
public record DataFolder(@DefaultValue("data") String dataDir) {
  /** The system property that names the first folder in which the driver looks for its library. */
  private static final String LIBRARY_FOLDER = "org.sqlite.lib.path";

  /**
   * The database's JDBC URL, which locks every other process out of the file.
   *
   * <p>The driver applies the URL's pragmas in no fixed order, and the locking mode must be set
   * before the file is first read. So no pragma that reads the file may be added here.
   *
   * <p>The log is emptied at 100 pages of 4 KB, not at the usual 1,000, so it needs little disk.
   */
  public String url() {
    return "jdbc:sqlite:"
        + withoutHost(path().resolve("jobs.db").toUri())
        + "?locking_mode=EXCLUSIVE&journal_size_limit=524288&wal_autocheckpoint=100";
  }

  /**
   * Java writes the Windows path {@code \\server\share} as {@code file://server/share}. SQLite
   * refuses a host, and reads {@code file:////server/share} as that path.
   */
  static String withoutHost(URI file) {
    String server = file.getRawAuthority() == null ? "" : "//" + file.getRawAuthority();
    return "file://" + server + file.getRawPath();
  }

  Path path() {
    return Path.of(dataDir).toAbsolutePath();
  }

  /**
   * Makes the folder, and offers the driver a copy of SQLite's native library in it. Left alone,
   * the driver unpacks the library into the temporary folder, which is often mounted noexec.
   */
  void prepare() {
    boolean unused = path().toFile().mkdirs();
    if (System.getProperty(LIBRARY_FOLDER) != null) {
      return;
    }
    String name = LibraryLoaderUtil.getNativeLibName();
    String resource = LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name;
    Path copy = path().resolve(name);
    try (InputStream library = IOUtils.resourceToURL(resource).openStream()) {
      Files.copy(library, copy, REPLACE_EXISTING);
      System.setProperty(LIBRARY_FOLDER, path().toString());
    } catch (IOException notCopied) {
      // The service must start on a full disk too, and half a copy would only take up room.
      FileUtils.deleteQuietly(copy.toFile());
    }
  }
}
