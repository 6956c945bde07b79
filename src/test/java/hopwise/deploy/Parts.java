package hopwise.deploy;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;
import org.testcontainers.DockerClientFactory;

/** Where the tests' real servers come from: a Docker engine, or else this machine. */
final class Parts {
  /** Each test JVM has its own ports, below those that the system hands out to anyone who asks. */
  private static final AtomicInteger NEXT_PORT =
      new AtomicInteger(20_000 + 1000 * Integer.getInteger("fork", 0));

  private Parts() {}

  static boolean hasDocker() {
    // Finding that there is no engine is slow and noisy, so a plain Linux machine is not searched.
    boolean possible =
        !OS.LINUX.isCurrentOs()
            || System.getenv("DOCKER_HOST") != null
            || Files.exists(Path.of("/var/run/docker.sock"));
    return possible && DockerClientFactory.instance().isDockerAvailable();
  }

  /** Finds a program on the PATH or in these folders. Without it the test skips, but not in CI. */
  static Path program(String name, List<Path> folders) {
    Stream<String> path = Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1));
    Optional<Path> found =
        Stream.concat(path, folders.stream().map(Path::toString))
            .map(folder -> new File(folder, name))
            .filter(File::canExecute)
            .map(File::toPath)
            .findFirst();
    if (found.isPresent()) {
      return found.get();
    }
    String lack = name + " is not installed";
    if (Boolean.parseBoolean(System.getenv("CI"))) {
      throw new AssertionError(lack + ", and CI may not skip this test");
    }
    System.err.println("Skipping a test on real parts: " + lack);
    return abort(lack);
  }

  /** The address 127.0.0.{@code host}. */
  static InetAddress loopback(int host) throws IOException {
    return InetAddress.getByAddress(new byte[] {127, 0, 0, (byte) host});
  }

  /** A port that stays free until its server starts, and while that server is down. */
  static int freePort() {
    while (true) {
      try (ServerSocket socket =
          new ServerSocket(NEXT_PORT.getAndIncrement(), 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      } catch (BindException taken) {
        // The next one may be free.
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** A temporary folder that a server can still enter once it has given up being root. */
  static Path newFolder(String name) throws IOException {
    Path folder = Files.createTempDirectory("hopwise-" + name);
    return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
  }
}
