package dev.resident.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Queues;
import com.google.common.io.MoreFiles;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.resident.text.Lines;
import dev.resident.text.Position;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Drives a server process over stdio in raw JSON, so that tests see what an editor sees. */
public final class LspClient implements AutoCloseable {
  /** The capabilities of a client that takes everything. */
  public static final String CAPABLE =
      """
      {window: {workDoneProgress: true},
       textDocument: {hover: {contentFormat: ['markdown']}, definition: {linkSupport: true},
                      documentSymbol: {hierarchicalDocumentSymbolSupport: true}}}\
      """;

  private static final long PATIENCE_SECONDS = 120;

  private final Process process;
  private final Map<Integer, CompletableFuture<JsonObject>> replies = new ConcurrentHashMap<>();
  private final BlockingQueue<JsonObject> notifications = new LinkedBlockingQueue<>();
  private final AtomicInteger ids = new AtomicInteger();

  public LspClient(Path cache, String... arguments) throws IOException {
    this(ResidentProcess.builder(cache, arguments), cache);
  }

  /** The server's log goes to the file {@code log} in the folder. */
  public LspClient(ProcessBuilder server, Path cache) throws IOException {
    Files.createDirectories(cache);
    process =
        server
            .redirectError(ProcessBuilder.Redirect.appendTo(cache.resolve("log").toFile()))
            .start();
    Thread.ofPlatform().daemon().start(this::listen);
  }

  /** A server that has indexed a folder. JSON here is lenient: no quotes around keys. */
  public static LspClient indexed(Path cache, Path root, String options) throws IOException {
    LspClient client = new LspClient(cache);
    client.initialize(root, CAPABLE, options);
    client.awaitProgress("end");
    return client;
  }

  public JsonObject initialize(Path root, String capabilities, String options) {
    JsonObject result =
        request(
                "initialize",
                "{rootUri: '%s', capabilities: %s, initializationOptions: %s}"
                    .formatted(root.toUri(), capabilities, options))
            .getAsJsonObject();
    notify("initialized", "{}");
    return result;
  }

  public void open(Path file) throws IOException {
    notify(
        "textDocument/didOpen",
        "{textDocument: {uri: '%s', languageId: '%s', version: 1, text: %s}}"
            .formatted(
                file.toUri(),
                MoreFiles.getFileExtension(file).replace("py", "python"),
                new Gson().toJson(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))));
  }

  public static String document(Path file) {
    return "{textDocument: {uri: '%s'}}".formatted(file.toUri());
  }

  /** The parameters for a cursor at the start of the first {@code text} in a file. */
  public static String cursor(Path file, String text) throws IOException {
    String source = Files.readString(file);
    assertThat(source).contains(text);
    return cursor(file, Lines.of(source).position(source.indexOf(text)));
  }

  public static String cursor(Path file, Position at) {
    return "{textDocument: {uri: '%s'}, position: {line: %d, character: %d}}"
        .formatted(file.toUri(), at.line(), at.character());
  }

  public JsonElement request(String method, String params) {
    JsonObject reply = await(send(method, params));
    assertThat(reply.get("error")).as("the error of %s", method).isNull();
    return reply.get("result");
  }

  /** Asks until the answer holds a text. */
  public void awaitAnswer(String method, String params, String text) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    String answer;
    do {
      answer = request(method, params).toString();
    } while (!answer.contains(text) && System.nanoTime() - deadline < 0);
    assertThat(answer).contains(text);
  }

  /**
   * A field of the process's status, in MB. Only Linux has one, so elsewhere the test ends here.
   */
  public long memory(String field) throws IOException {
    Path status = Path.of("/proc", Long.toString(process.pid()), "status");
    assumeTrue(Files.exists(status));
    Matcher kilobytes = Pattern.compile(field + ":\\s+(\\d+)").matcher(Files.readString(status));
    assertThat(kilobytes.find()).isTrue();
    return Long.parseLong(kilobytes.group(1)) / 1024;
  }

  public JsonObject error(String method, String params) {
    return await(send(method, params)).getAsJsonObject("error");
  }

  /** Sends a request, and returns its id. */
  public int send(String method, String params) {
    int id = ids.incrementAndGet();
    write("{jsonrpc: '2.0', id: %d, method: '%s', params: %s}".formatted(id, method, params));
    return id;
  }

  public JsonObject await(int id) {
    JsonObject reply = reply(id).orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    replies.remove(id);
    return reply;
  }

  public void notify(String method, String params) {
    write("{jsonrpc: '2.0', method: '%s', params: %s}".formatted(method, params));
  }

  /** The parameters of the next such notification. Earlier ones are dropped. */
  public JsonObject awaitNotification(String method) {
    try {
      while (true) {
        JsonObject next = notifications.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        assertThat(next).as(method).isNotNull();
        if (next.get("method").getAsString().equals(method)) {
          return next.getAsJsonObject("params");
        }
      }
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Waits until the server has said nothing for a while. For benchmarks: tests don't wait so. */
  public void awaitSilence(Duration quiet) {
    List<JsonObject> said = new ArrayList<>();
    do {
      said.clear();
    } while (Queues.drainUninterruptibly(notifications, said, 1, quiet) > 0);
  }

  public void awaitProgress(String kind) {
    JsonObject value;
    do {
      value = awaitNotification("$/progress").getAsJsonObject("value");
    } while (!value.get("kind").getAsString().equals(kind));
  }

  public synchronized void writeRaw(String body) {
    byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
    try {
      OutputStream out = process.getOutputStream();
      out.write(("Content-Length: " + bytes.length + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
      out.write(bytes);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Process process() {
    return process;
  }

  public int exitCode() {
    return process.onExit().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join().exitValue();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private void write(String lenientJson) {
    writeRaw(JsonParser.parseString(lenientJson).toString());
  }

  private CompletableFuture<JsonObject> reply(int id) {
    return replies.computeIfAbsent(id, _ -> new CompletableFuture<>());
  }

  private void listen() {
    try (InputStream in = new BufferedInputStream(process.getInputStream())) {
      StringBuilder header = new StringBuilder();
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (header.append((char) next).indexOf("\r\n\r\n") >= 0) {
          int length = Integer.parseInt(header.toString().strip().replace("Content-Length: ", ""));
          String body = new String(in.readNBytes(length), StandardCharsets.UTF_8);
          receive(JsonParser.parseString(body).getAsJsonObject());
          header.setLength(0);
        }
      }
      throw new IOException("the server closed its output");
    } catch (IOException | RuntimeException e) {
      replies.values().forEach(reply -> reply.completeExceptionally(e));
    }
  }

  private void receive(JsonObject message) {
    if (!message.has("method")) {
      JsonElement id = message.get("id");
      reply(id == null || id.isJsonNull() ? 0 : id.getAsInt()).complete(message);
    } else if (message.has("id")) {
      write("{jsonrpc: '2.0', id: %s, result: null}".formatted(message.get("id")));
    } else {
      notifications.add(message);
    }
  }
}
