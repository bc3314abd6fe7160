package dev.resident.bench;

import com.google.common.base.Splitter;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import dev.resident.testing.LspClient;
import dev.resident.text.Lines;
import dev.resident.text.Position;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Identifiers drawn with a fixed seed, several from each of some files. */
record Sample(Map<Path, List<Position>> cursors) {
  static final int USUAL_FILES = 80;

  private static final int EACH = 25;

  /** Comments, doc strings and strings are passed over. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)/\\*.*?\\*/|(?://|#)[^\\n]*+|\"{3}.*?\"{3}|\"(?:\\\\.|[^\"\\\\\\n])*+\""
              + "|([A-Za-z_]\\w{2,}+)");

  /** The commonest words that name nothing, and are too quickly answered. */
  private static final Set<String> KEYWORDS =
      Set.copyOf(
          Splitter.on(' ')
              .splitToList(
                  """
                  False None True abstract and bool boolean break byte case catch char class const \
                  continue def default double elif else enum except extends extern false final float \
                  for from function goto implements import inline instanceof int interface long \
                  namespace new not null nullptr package private protected public raise return short \
                  sizeof static struct switch throw throws true try typedef unsigned using var void \
                  while with override constexpr\
                  """));

  static Sample of(Tree tree, int count) throws IOException {
    List<Path> files = new ArrayList<>(tree.sources());
    Random random = new Random(1);
    Collections.shuffle(files, random);
    Map<Path, List<Position>> cursors = new LinkedHashMap<>();
    for (Path file : files.subList(0, Math.min(count, files.size()))) {
      cursors.put(file, identifiers(file, EACH, random));
    }
    return new Sample(cursors);
  }

  static List<Position> identifiers(Path file, int count, Random random) throws IOException {
    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    Lines lines = Lines.of(text);
    List<Position> all =
        TOKEN
            .matcher(text)
            .results()
            .filter(token -> token.group(1) != null && !KEYWORDS.contains(token.group(1)))
            .map(token -> lines.position(token.start()))
            .collect(Collectors.toList());
    Collections.shuffle(all, random);
    return List.copyOf(all.subList(0, Math.min(count, all.size())));
  }

  /** As {@code FILE:LINE:COLUMN} from 1, in the order that they are asked. */
  List<String> places() {
    List<String> places = new ArrayList<>();
    cursors.forEach(
        (file, all) ->
            all.forEach(
                at -> places.add(file + ":" + (at.line() + 1) + ":" + (at.character() + 1))));
    return places;
  }

  Sample only(Pattern names) {
    Map<Path, List<Position>> kept = new LinkedHashMap<>(cursors);
    kept.keySet().removeIf(file -> !names.matcher(file.toString()).matches());
    return new Sample(kept);
  }

  /** Opens each file in turn, and asks at each of its cursors. An error counts as no answer. */
  List<JsonElement> ask(LspClient client, List<String> methods, List<Double> milliseconds)
      throws IOException {
    List<JsonElement> answers = new ArrayList<>();
    for (Map.Entry<Path, List<Position>> file : cursors.entrySet()) {
      client.open(file.getKey());
      for (Position at : file.getValue()) {
        String method = "textDocument/" + methods.get(answers.size() % methods.size());
        long start = System.nanoTime();
        JsonObject reply = client.await(client.send(method, LspClient.cursor(file.getKey(), at)));
        milliseconds.add(1000 * Bench.secondsSince(start));
        answers.add(Objects.requireNonNullElse(reply.get("result"), JsonNull.INSTANCE));
      }
      client.notify("textDocument/didClose", LspClient.document(file.getKey()));
    }
    return answers;
  }
}
