package dev.resident.store;

import dev.resident.model.FileDef;
import dev.resident.model.Header;
import dev.resident.model.MemberDef;
import dev.resident.text.Lines;
import org.apache.lucene.store.ByteBuffersDataOutput;

/** Encodes one file's summary as it is made, so that its members are never held as objects. */
public final class FileEncoder {
  private final Encoder encoder = new Encoder();
  private final ByteBuffersDataOutput data = EncodedFile.newBlocks();
  private final Entries entries = new Entries();
  private final FileTerms terms = new FileTerms();
  private long length;

  /** Takes the next member, with its {@link FileDef#ownerKey}. */
  public void member(MemberDef member, String ownerKey) {
    add(encoder.member(member), Entries.nameTag(member.name()), member.header().owner());
    terms.addDefinition(member, ownerKey);
  }

  public void word(String text, int start, int end) {
    terms.addWord(text, start, end);
  }

  public EncodedFile finish(FileDef file, Lines lines, long textHash) {
    add(encoder.file(file), 0, Header.FILE);
    add(encoder.lines(lines), 0, Header.FILE);
    terms.addContainers(file);
    return new EncodedFile(file.path(), file.language(), textHash, data, entries, terms);
  }

  private void add(byte[] record, int nameTag, int owner) {
    entries.add(length, record.length, nameTag, owner);
    data.writeBytes(record);
    length += record.length;
  }
}
