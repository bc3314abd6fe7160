package dev.resident.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that every command takes, before its name or after. */
final class Options {
  @Option(
      names = "--root",
      paramLabel = "DIR",
      scope = INHERIT,
      description = "The workspace. Default: the current folder.")
  @Nullable Path root;

  @Option(names = "--json", scope = INHERIT, description = "Print JSON.")
  boolean json;

  @Option(
      names = "--symbol-cache-size",
      paramLabel = "N",
      scope = INHERIT,
      description = "Keep 2^(16+N) members in memory: 0 to 9. Default: 0.")
  @Nullable String symbolCacheSize;

  @Option(
      names = "--symbol-cache-slots",
      paramLabel = "N",
      scope = INHERIT,
      description = "Keep exactly N members in memory: from 1.")
  @Nullable String symbolCacheSlots;

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      scope = INHERIT,
      description = "Leave out matching files. May be repeated.")
  List<String> exclude = new ArrayList<>();

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      scope = INHERIT,
      description = "Index only matching files. May be repeated.")
  List<String> include = new ArrayList<>();

  @Option(
      names = "--extensions",
      paramLabel = "LANGUAGE=ENDINGS",
      scope = INHERIT,
      description = "More file endings, as in cpp=.cu,.inc. May be repeated.")
  List<String> extensions = new ArrayList<>();

  @Option(
      names = "--libraries",
      paramLabel = "GLOB",
      scope = INHERIT,
      description = "Folders and source jars to read on demand. May be repeated.")
  List<String> libraries = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      scope = INHERIT,
      description = "The encoding of files without a byte order mark. Default: UTF-8.")
  @Nullable String encoding;

  @Option(
      names = "--threads",
      paramLabel = "N",
      scope = INHERIT,
      description = "Threads that index. Default: one for each core.")
  @Nullable String threads;

  @Option(
      names = "--index-dir",
      paramLabel = "DIR",
      scope = INHERIT,
      description = "Keep the index here. Default: the user's cache folder.")
  @Nullable String indexDir;

  /** The flags as settings, which are checked in one place wherever they come from. */
  JsonObject settings() {
    JsonObject settings = new JsonObject();
    addNumber(settings, "symbolCacheSize", symbolCacheSize);
    addNumber(settings, "symbolCacheSlots", symbolCacheSlots);
    addNumber(settings, "threads", threads);
    addList(settings, "exclude", exclude);
    addList(settings, "include", include);
    addList(settings, "libraries", libraries);
    settings.addProperty("encoding", encoding);
    settings.addProperty("indexDir", indexDir);
    if (!extensions.isEmpty()) {
      settings.add("extensions", endings());
    }
    return settings;
  }

  private JsonObject endings() {
    Map<String, List<String>> byLanguage = new LinkedHashMap<>();
    for (String pair : extensions) {
      List<String> sides = Splitter.on('=').limit(2).splitToList(pair);
      if (sides.size() < 2) {
        throw new UsageException(
            "--extensions takes LANGUAGE=ENDINGS, as in cpp=.cu,.inc, not " + pair);
      }
      byLanguage
          .computeIfAbsent(sides.getFirst(), _ -> new ArrayList<>())
          .addAll(Splitter.on(',').splitToList(sides.getLast()));
    }
    JsonObject endings = new JsonObject();
    byLanguage.forEach((language, list) -> addList(endings, language, list));
    return endings;
  }

  private static void addNumber(JsonObject settings, String key, @Nullable String value) {
    Long number = value == null ? null : Longs.tryParse(value);
    if (number != null) {
      settings.addProperty(key, number);
    } else {
      settings.addProperty(key, value);
    }
  }

  private static void addList(JsonObject settings, String key, List<String> values) {
    if (!values.isEmpty()) {
      JsonArray list = new JsonArray();
      values.forEach(list::add);
      settings.add(key, list);
    }
  }
}
