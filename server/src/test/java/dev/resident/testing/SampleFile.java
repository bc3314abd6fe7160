package dev.resident.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.resident.lang.Language;
import dev.resident.lang.Source;
import dev.resident.lang.Summary;
import dev.resident.model.Lowered;
import dev.resident.model.MemberDef;
import dev.resident.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Hands a language any text as a file of one name, with no workspace around it. */
public record SampleFile(Language language, String name) {
  private static final int MAX_EDITS = 6;
  private static final int MAX_REMOVED = 30;
  private static final int MAX_INSERTED = 8;

  public Source source(String text) {
    String dialect = language.extensions().get(name.substring(name.lastIndexOf('.')));
    return new Source("/w/" + name, Objects.requireNonNull(dialect), text);
  }

  public Summarized summarize(String text) {
    return summarize(text, summary -> language.summarize(source(text), summary));
  }

  /** What any extractor reports of the text. */
  public Summarized summarize(String text, Consumer<Summary> extractor) {
    List<MemberDef> members = new ArrayList<>();
    Set<String> words = new HashSet<>();
    Summary.Receiver receiver =
        new Summary.Receiver() {
          @Override
          public void member(MemberDef member, String ownerKey) {
            members.add(member);
          }

          @Override
          public void word(String whole, int start, int end) {
            words.add(whole.substring(start, end));
          }
        };
    Summary summary = new Summary(source(text), language.id(), receiver);
    extractor.accept(summary);
    return new Summarized(summary.finish(), members, words);
  }

  public Lowered lower(String text, int... offsets) {
    return language.lower(source(text), offsets);
  }

  /** Damages a text with pieces of the noise, and checks that no span ever leaves what results. */
  public void checkDamaged(String intact, String noise, int rounds) {
    Random random = new Random(7);
    for (int round = 0; round < rounds; round++) {
      String text = damage(intact, noise, random);
      Span whole = new Span(0, text.length());
      assertThat(summarize(text).all())
          .allMatch(each -> whole.encloses(each.header().span()), text);
      int[] everywhere = IntStream.range(0, text.length()).toArray();
      for (int[] offsets : List.of(everywhere, new int[] {random.nextInt(text.length())})) {
        assertThat(lower(text, offsets).uses()).allMatch(use -> whole.encloses(use.span()), text);
      }
    }
  }

  private static String damage(String intact, String noise, Random random) {
    StringBuilder text = new StringBuilder(intact);
    for (int edit = random.nextInt(MAX_EDITS); edit >= 0; edit--) {
      int at = random.nextInt(text.length());
      int from = random.nextInt(noise.length());
      int to = Math.min(noise.length(), from + random.nextInt(MAX_INSERTED));
      text.replace(at, at + random.nextInt(MAX_REMOVED), noise.substring(from, to));
    }
    return random.nextBoolean()
        ? text.toString()
        : text.substring(0, 1 + random.nextInt(text.length()));
  }
}
