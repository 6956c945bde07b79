package hopwise.bench;

import static org.springframework.util.Assert.state;

import hopwise.HopwiseApplication;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The service in a new JVM on loopback, which has given its first answer. */
final class Server implements AutoCloseable {
  private static final String BOARD =
      "{\"board\": [\"GWGGWW\", \"BBBBBW\", \"GBBBGW\", \"WGGGWW\"]}";
  private static final Pattern RATE = Pattern.compile("Requests/sec:\\s+(\\S+)");

  private final Path folder;
  private final int port;
  private final Process process;
  private final double firstAnswerMillis;

  Server(Path folder, List<String> launch) throws IOException, InterruptedException {
    this.folder = folder;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    List<String> command = new ArrayList<>(launch);
    command.addAll(List.of("--server.address=127.0.0.1", "--server.port=" + port));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile());
    builder.environment().put("MALLOC_ARENA_MAX", "2");
    long began = System.nanoTime();
    process = builder.start();
    try {
      awaitPort();
      Client.Answer first = client().post("/hdu3278/solve", "application/json", BOARD);
      state(first.text().contains("\"distance\":2"), "a wrong answer");
    } catch (IOException | RuntimeException failure) {
      close();
      throw failure;
    }
    firstAnswerMillis = (System.nanoTime() - began) / 1e6;
  }

  /** The service as it is compiled now, with a heap of 512 MB and these settings. */
  static Server withSettings(String... settings) throws IOException, InterruptedException {
    String main = HopwiseApplication.class.getName();
    List<String> launch =
        new ArrayList<>(Commands.java("-Xmx512m", "-cp", Commands.CLASS_PATH, main));
    launch.addAll(List.of(settings));
    return new Server(Commands.newFolder(), launch);
  }

  /** As {@link #withSettings}, where every plan is a search of its own. */
  static Server withoutCache() throws IOException, InterruptedException {
    return withSettings("--hopwise.search.cache-size=0");
  }

  double firstAnswerMillis() {
    return firstAnswerMillis;
  }

  Client client() {
    return client(0);
  }

  /** Each number is another client to the service, and so is wrk. */
  Client client(int number) {
    return new Client(URI.create(url("/")), "192.0.2." + (1 + number));
  }

  /** The requests a second that wrk gets on 16 connections, posting these bodies in turn. */
  double load(String path, List<String> bodies, int seconds)
      throws IOException, InterruptedException {
    String output = wrk(Map.of(path, bodies), 16, seconds);
    Matcher rate = RATE.matcher(output);
    state(rate.find() && !output.contains("Non-2xx") && !output.contains("errors"), output);
    return Double.parseDouble(rate.group(1));
  }

  /** Posts each path's bodies in turn, whatever the answers are, and returns wrk's report. */
  String wrk(Map<String, List<String>> posts, int connections, int seconds)
      throws IOException, InterruptedException {
    StringJoiner pairs = new StringJoiner(", ");
    posts.forEach(
        (path, bodies) -> bodies.forEach(body -> pairs.add("{'%s', '%s'}".formatted(path, body))));
    Path script =
        Files.writeString(
            folder.resolve("load.lua"),
            """
            local requests, sent = {}, 0
            init = function()
              for i, post in ipairs({%s}) do
                requests[i] = wrk.format('POST', post[1], {['Content-Type'] = 'application/json'}, post[2])
              end
            end
            request = function()
              sent = sent + 1
              return requests[sent %% #requests + 1]
            end
            """
                .formatted(pairs));
    return Commands.output(
        folder,
        List.of(
            "wrk",
            "-t1",
            "-c" + connections,
            "-d" + seconds,
            "--timeout",
            "20",
            "-s",
            script.toString(),
            url("/")));
  }

  /** A figure from Linux's status of the process: {@code VmRSS} is now, {@code VmHWM} the peak. */
  long mebibytes(String field) throws IOException {
    return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
            .filter(line -> line.startsWith(field))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .sum()
        >> 10;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private String url(String path) {
    return "http://127.0.0.1:" + port + path;
  }

  private void awaitPort() throws IOException, InterruptedException {
    for (int tries = 0; ; tries++) {
      try {
        new Socket(InetAddress.getLoopbackAddress(), port).close();
        return;
      } catch (ConnectException notYet) {
        state(process.isAlive() && tries < 6000, "the service did not start; see " + folder);
        Thread.sleep(10);
      }
    }
  }
}
