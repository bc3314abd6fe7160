package dev.resident.store;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.apache.lucene.index.FilterMergePolicy;
import org.apache.lucene.index.MergeTrigger;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.TieredMergePolicy;

/** Keeps merges out of flushes and commits, where every other indexing thread would stand idle. */
final class MergeWhenAsked extends FilterMergePolicy {
  MergeWhenAsked() {
    super(new TieredMergePolicy());
  }

  @Override
  public @Nullable MergeSpecification findMerges(
      MergeTrigger trigger, SegmentInfos segments, MergeContext context) throws IOException {
    return trigger == MergeTrigger.EXPLICIT ? super.findMerges(trigger, segments, context) : null;
  }
}
