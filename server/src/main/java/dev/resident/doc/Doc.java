package dev.resident.doc;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.resident.doc.Block.Paragraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A comment in any dialect, parsed: a description, then parameters, results and the like. */
public final class Doc {
  public static final Doc EMPTY = new Doc(List.of(), List.of());

  private final List<Block> description;
  private final List<Entry> entries;

  /** One parameter, exception or the like. Its name and its type may be empty. */
  record Entry(Section section, String name, String type, List<Block> body) {
    Key key() {
      return new Key(section, name);
    }

    Entry with(List<Block> other) {
      return new Entry(section, name, type, other);
    }
  }

  record Key(Section section, String name) {}

  Doc(List<Block> description, List<Entry> entries) {
    this.description = description;
    this.entries = entries;
  }

  List<Block> description() {
    return description;
  }

  List<Entry> entries() {
    return entries;
  }

  public boolean isEmpty() {
    return description.isEmpty() && entries.isEmpty();
  }

  /** Whether it has no description, or asks for another declaration's words anywhere. */
  public boolean isIncomplete() {
    return description.isEmpty() || reference().isPresent();
  }

  /**
   * The name of the declaration whose words it asks for; an empty name means the overridden one.
   */
  public Optional<String> reference() {
    return Stream.concat(description.stream(), entries.stream().flatMap(it -> it.body().stream()))
        .flatMap(block -> block instanceof Paragraph it ? it.runs().stream() : Stream.empty())
        .filter(Doc::isInherited)
        .map(Run::text)
        .findFirst();
  }

  /** What it says of one parameter, type parameter or member. */
  public Doc about(String name) {
    return entries.stream()
        .filter(entry -> entry.section().namesDeclarations())
        .filter(entry -> Arrays.asList(entry.name().split("[,*$&. ]+", -1)).contains(name))
        .findFirst()
        .map(entry -> new Doc(entry.body(), List.of()))
        .orElse(EMPTY);
  }

  /** The same with its parameters under other names, as an override or a body may have them. */
  public Doc renaming(Map<String, String> parameters) {
    List<Entry> renamed = new ArrayList<>();
    for (Entry entry : entries) {
      String name = entry.section() == Section.PARAMETER ? parameters.get(entry.name()) : null;
      renamed.add(
          name == null ? entry : new Entry(entry.section(), name, entry.type(), entry.body()));
    }
    return new Doc(description, renamed);
  }

  /** The same, marked as deprecated if it does not say so itself. */
  public Doc deprecated() {
    if (entries.stream().anyMatch(entry -> entry.section() == Section.DEPRECATED)) {
      return this;
    }
    Entry mark = new Entry(Section.DEPRECATED, "", "", List.of());
    return new Doc(description, Stream.concat(entries.stream(), Stream.of(mark)).toList());
  }

  /** Takes what it lacks or asks for from another comment, but not that one's own history. */
  public Doc inheriting(Doc parent) {
    Map<Key, Entry> unused = new LinkedHashMap<>();
    entries.forEach(entry -> unused.putIfAbsent(entry.key(), entry));
    List<Entry> merged = new ArrayList<>();
    Set<Entry> taken = Sets.newIdentityHashSet();
    for (Entry inherited : parent.entries) {
      Section section = inherited.section();
      Entry own = unused.remove(inherited.key());
      if (own != null) {
        taken.add(own);
        merged.add(own.with(fill(own.body(), inherited.body())));
      } else if (section != Section.NOTE && section.compareTo(Section.DEPRECATED) < 0) {
        merged.add(inherited);
      }
    }
    entries.stream().filter(entry -> !taken.contains(entry)).forEach(merged::add);
    return new Doc(fill(description, parent.description), merged);
  }

  /** Puts inherited words in place of the first request for them. */
  private static List<Block> fill(List<Block> own, List<Block> inherited) {
    if (own.isEmpty() || inherited.isEmpty()) {
      return own.isEmpty() ? inherited : own;
    }
    for (int i = 0; i < own.size(); i++) {
      if (own.get(i) instanceof Paragraph paragraph
          && paragraph.runs().stream().anyMatch(Doc::isInherited)) {
        List<Block> filled = new ArrayList<>(own.subList(0, i));
        filled.addAll(splice(paragraph, inherited));
        filled.addAll(own.subList(i + 1, own.size()));
        return filled;
      }
    }
    return own;
  }

  private static List<Block> splice(Paragraph paragraph, List<Block> inherited) {
    List<Run> runs = paragraph.runs();
    int at = Iterables.indexOf(runs, Doc::isInherited);
    List<Run> before = new ArrayList<>(runs.subList(0, at));
    List<Run> after = runs.subList(at + 1, runs.size());
    if (inherited.size() == 1 && inherited.getFirst() instanceof Paragraph only) {
      before.addAll(only.runs());
      before.addAll(after);
      return List.of(paragraph.with(before));
    }
    List<Block> blocks = new ArrayList<>(inherited);
    blocks.addFirst(paragraph.with(before));
    blocks.add(new Paragraph(after));
    return blocks;
  }

  private static boolean isInherited(Run run) {
    return run.style() == Run.Style.INHERITED;
  }
}
