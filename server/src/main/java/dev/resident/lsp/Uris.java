package dev.resident.lsp;

import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a client's URIs into files, and paths back into URIs as that client spells them. */
final class Uris {
  private static final Pattern FILE_URI = Pattern.compile("(?is)file:(?://(?:localhost)?)?(/.*)");

  /** By the real path of each workspace folder and open document. */
  private final Map<Path, String> spellings = new ConcurrentHashMap<>();

  /** The file that a URI names. Clients differ in what they escape, so none of it is required. */
  static Optional<Path> fileOf(String uri) {
    Matcher parts = FILE_URI.matcher(uri);
    if (!parts.matches()) {
      return Optional.empty();
    }
    try {
      String path = URLDecoder.decode(parts.group(1).replace("+", "%2B"), StandardCharsets.UTF_8);
      return Optional.of(new File(new URI("file", null, path, null)).toPath());
    } catch (URISyntaxException | IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  static Path requireFile(@Nullable String uri) {
    return fileOf(Errors.required(uri, "a uri"))
        .orElseThrow(() -> Errors.invalidParams("not the URI of a local file: " + uri));
  }

  void remember(Path real, String uri) {
    spellings.put(real, uri);
  }

  void forget(String uri) {
    spellings.values().remove(uri);
  }

  String uriOf(Path real) {
    String open = spellings.get(real);
    if (open != null) {
      return open;
    }
    String uri = real.toUri().toString();
    for (Path folder = real.getParent(); folder != null; folder = folder.getParent()) {
      String spelling = spellings.get(folder);
      if (spelling != null) {
        String prefix = withoutSlash(folder.toUri().toString());
        return withoutSlash(spelling) + uri.substring(prefix.length());
      }
    }
    return uri;
  }

  private static String withoutSlash(String uri) {
    return uri.endsWith("/") ? uri.substring(0, uri.length() - 1) : uri;
  }
}
