package dev.resident.store;

import java.io.Closeable;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.util.IOUtils;

/**
 * One commit with its files open.
 *
 * @param id Lucene's random id for the commit
 */
record Revision(String id, Commit commit, DirectoryReader reader, MemberFiles files)
    implements Closeable {

  /** Takes another reference, for {@link #close} to give back. */
  Revision share() {
    reader.incRef();
    files.share();
    return this;
  }

  @Override
  public void close() {
    IOUtils.closeWhileHandlingException(reader::decRef, files);
  }
}
