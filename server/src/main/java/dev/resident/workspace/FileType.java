package dev.resident.workspace;

import dev.resident.lang.Language;
import dev.resident.lang.Source;
import dev.resident.lang.Summary;
import dev.resident.model.MemberDef;
import dev.resident.store.EncodedFile;
import dev.resident.store.FileEncoder;
import dev.resident.syntax.RefusedException;
import dev.resident.text.Lines;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The language that reads a file, and the dialect that the file's ending suggests. */
record FileType(Language language, String dialect) {
  private static final String TOO_DEEP = "nested too deeply";

  /**
   * Summarises a text. Whatever goes wrong in the language is a {@link RefusedException}, so that
   * it costs only this file.
   */
  EncodedFile summarize(String path, String text, long textHash) {
    SourceText.checkSize(text.length());
    return contained(
        () -> {
          Source source = new Source(path, dialect, text);
          FileEncoder encoder = new FileEncoder();
          Summary summary = new Summary(source, language.id(), new Encoding(encoder));
          language.summarize(source, summary);
          return encoder.finish(summary.finish(), Lines.of(text), textHash);
        });
  }

  /** Runs a language's code, and turns its failure into a {@link RefusedException}. */
  static <T> T contained(Supplier<T> work) {
    try {
      return work.get();
    } catch (RefusedException e) {
      throw e;
    } catch (StackOverflowError _) {
      throw new RefusedException(TOO_DEEP);
    } catch (RuntimeException | AssertionError e) {
      String place = Stream.of(e.getStackTrace()).findFirst().map(at -> " at " + at).orElse("");
      throw new RefusedException(
          "internal error: " + e.toString().lines().findFirst().orElse("") + place);
    }
  }

  private record Encoding(FileEncoder encoder) implements Summary.Receiver {
    @Override
    public void member(MemberDef member, String ownerKey) {
      encoder.member(member, ownerKey);
    }

    @Override
    public void word(String text, int start, int end) {
      encoder.word(text, start, end);
    }
  }
}
