package hopwise.deploy;

import hopwise.qbert.web.Client;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** A proxy's process, with a folder that is deleted when it stops. */
record Proxy(Process process, Path folder) implements AutoCloseable {
  /** Runs the command, and waits until it listens on this loopback port. */
  static Proxy start(Path folder, int port, String... command) throws IOException {
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .start();
    Client.patiently().until(() -> !process.isAlive() || listens(port));
    if (!process.isAlive()) {
      throw new IllegalStateException(command[0] + " did not start: " + Files.readString(log));
    }
    return new Proxy(process, folder);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
    FileSystemUtils.deleteRecursively(folder.toFile());
  }

  private static boolean listens(int port) {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }
}
