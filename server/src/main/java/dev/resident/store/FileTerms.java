package dev.resident.store;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import dev.resident.model.ClassDef;
import dev.resident.model.Declared;
import dev.resident.model.FileDef;
import dev.resident.model.Flag;
import dev.resident.model.NamespaceDef;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.lucene.store.ByteBuffersDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** What the name index holds for one file. For an edited buffer it stands in for the index. */
public final class FileTerms {
  private final ByteBuffersDataOutput definitions = EncodedFile.newBuffer();
  private final HashSet64 defined = new HashSet64();
  private final HashSet64 words = new HashSet64();
  private final Set<BytesRef> namespaces = new HashSet<>();

  private final NameList names = new NameList();

  FileTerms() {}

  NameList names() {
    return names;
  }

  public boolean defines(String name) {
    return defined.contains(Names.hash(name));
  }

  public boolean defines(String ownerKey, String name) {
    return defines(name) && Iterators.contains(definitions(), Names.definition(name, ownerKey));
  }

  public boolean opens(List<String> namespace) {
    return namespaces.contains(Names.namespace(namespace));
  }

  public boolean uses(String word) {
    return words.contains(Names.hash(word)) || defines(word);
  }

  void addWord(String text, int start, int end) {
    words.add(Names.hash(text, start, end));
  }

  void addDefinition(Declared definition, String ownerKey) {
    list(definition, ownerKey);
    if (!definition.is(Flag.LOCAL) && !definition.name().isEmpty()) {
      BytesRef term = Names.definition(definition.name(), ownerKey);
      definitions.writeShort((short) term.length);
      definitions.writeBytes(term.bytes, term.offset, term.length);
      defined.add(Names.hash(definition.name()));
    }
  }

  void addContainers(FileDef file) {
    addNamespace(List.of());
    for (int i = 0; i < file.containers().size(); i++) {
      switch (file.container(i)) {
        case ClassDef type -> addDefinition(type, file.ownerKey(type.header()));
        case NamespaceDef namespace -> {
          list(namespace, file.ownerKey(namespace.header()));
          addNamespace(file.qualifiedName(i));
        }
      }
    }
    names.finish();
  }

  private void list(Declared definition, String ownerKey) {
    boolean shown = !definition.is(Flag.LOCAL) && !definition.is(Flag.HIDDEN);
    names.add(shown ? definition.name() : "", ownerKey);
  }

  private void addNamespace(List<String> parts) {
    int length = parts.size();
    while (length >= 0 && namespaces.add(Names.namespace(parts.subList(0, length)))) {
      length--;
    }
  }

  Iterator<BytesRef> namespaces() {
    return namespaces.iterator();
  }

  /** Leaves out what the file defines, which {@link #definitions} already lists. */
  Iterator<BytesRef> words() {
    return words.stream().filter(word -> !defined.contains(word)).mapToObj(Names::word).iterator();
  }

  Iterator<BytesRef> definitions() {
    ByteBuffersDataInput in = definitions.toDataInput();
    return new AbstractIterator<>() {
      @Override
      protected @Nullable BytesRef computeNext() {
        if (in.position() == in.length()) {
          return endOfData();
        }
        try {
          byte[] term = new byte[in.readShort()];
          in.readBytes(term, 0, term.length);
          return new BytesRef(term);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }
}
