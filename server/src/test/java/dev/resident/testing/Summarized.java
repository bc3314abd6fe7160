package dev.resident.testing;

import dev.resident.model.Declared;
import dev.resident.model.FileDef;
import dev.resident.model.Flag;
import dev.resident.model.Header;
import dev.resident.model.MemberDef;
import dev.resident.model.TypeRef;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** All that a language reports of one text. Qualified names are written with dots. */
public record Summarized(FileDef file, List<MemberDef> members, Set<String> words) {
  /** The containers and members in the order of the text. */
  public List<Declared> all() {
    return Stream.<Declared>concat(file.containers().stream(), members.stream())
        .sorted(Comparator.comparingInt(each -> each.header().nameSpan().start()))
        .toList();
  }

  /** The qualified name of each declaration that an outline shows. */
  public List<String> names() {
    return all().stream().filter(each -> !each.is(Flag.HIDDEN)).map(this::qualified).toList();
  }

  /** Each declaration's kind, qualified name and place. */
  public List<String> places() {
    return all().stream().map(each -> kindAndName(each) + each.header().nameSpan()).toList();
  }

  /** Each declaration as {@code KIND Owner.name FLAG…}. */
  public List<String> lines() {
    return all().stream().map(this::line).toList();
  }

  public Header header(String name) {
    return named(name).header();
  }

  public TypeRef typeOf(String name) {
    return ((MemberDef) named(name)).type();
  }

  public List<String> nameParts(Declared declared) {
    List<String> names = file.ownerName(declared.header());
    names.add(declared.name());
    return names;
  }

  private Declared named(String name) {
    return all().stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
  }

  private String line(Declared declared) {
    StringJoiner line = new StringJoiner(" ").add(kindAndName(declared));
    declared.header().flags().forEach(flag -> line.add(flag.name()));
    return line.toString();
  }

  private String kindAndName(Declared declared) {
    return declared.kind() + " " + qualified(declared);
  }

  private String qualified(Declared declared) {
    return String.join(".", nameParts(declared));
  }
}
