package dev.resident.workspace;

import com.google.common.base.Splitter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/** The {@code exclude} and {@code include} settings, over paths relative to a root. */
final class PathFilter {
  private static final Pattern CHOICE = Pattern.compile("\\{([^{}]*,[^{}]*)}");
  private static final int MAX_CHOICES = 1_000;

  private final List<FastIgnoreRule> exclude;
  private final List<FastIgnoreRule> include;

  PathFilter(Settings settings) {
    exclude = rules(settings.exclude());
    include = rules(settings.include());
  }

  boolean entersFolder(String path) {
    return !matches(exclude, path, true);
  }

  boolean takesFile(String path) {
    return !matches(exclude, path, false) && (include.isEmpty() || matches(include, path, false));
  }

  /** The last rule that matches the path, or a folder above it, decides. */
  private static boolean matches(List<FastIgnoreRule> rules, String path, boolean isFolder) {
    for (FastIgnoreRule rule : rules.reversed()) {
      if (rule.isMatch(path, isFolder)) {
        return rule.getResult();
      }
    }
    return false;
  }

  private static List<FastIgnoreRule> rules(List<String> globs) {
    return globs.stream()
        .flatMap(glob -> spellOut(glob.replaceFirst("^\\./", "/")).stream())
        .map(FastIgnoreRule::new)
        .toList();
  }

  /** Git's patterns lack the {@code {c,h}} of other globs. */
  private static List<String> spellOut(String glob) {
    List<String> done = new ArrayList<>();
    Deque<String> pending = new ArrayDeque<>(List.of(glob));
    while (!pending.isEmpty()) {
      String next = pending.pop();
      Matcher choice = CHOICE.matcher(next);
      if (!choice.find()) {
        done.add(next);
      } else if (done.size() + pending.size() > MAX_CHOICES) {
        throw new SettingsException(
            "a glob in exclude or include may have at most " + MAX_CHOICES + " alternatives");
      } else {
        for (String option : Splitter.on(',').split(choice.group(1))) {
          pending.add(next.substring(0, choice.start()) + option + next.substring(choice.end()));
        }
      }
    }
    return done;
  }
}
