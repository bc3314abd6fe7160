package dev.resident.store;

import java.io.IOException;
import org.apache.lucene.index.FilterMergePolicy;
import org.apache.lucene.index.MergeTrigger;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.TieredMergePolicy;
import org.jspecify.annotations.Nullable;

/** Keeps merges out of flushes and commits, where every other indexing thread would stand idle. */
final class MergeWhenAsked extends FilterMergePolicy {
  // Lucene's defaults rewrite the segments of a long first index several times over.
  private static final double SEGMENTS_PER_TIER = 12;
  private static final double FLOOR_MEGABYTES = 2;

  MergeWhenAsked() {
    super(
        new TieredMergePolicy()
            .setSegmentsPerTier(SEGMENTS_PER_TIER)
            .setFloorSegmentMB(FLOOR_MEGABYTES));
  }

  @Override
  public @Nullable MergeSpecification findMerges(
      MergeTrigger trigger, SegmentInfos segments, MergeContext context) throws IOException {
    return trigger == MergeTrigger.EXPLICIT ? super.findMerges(trigger, segments, context) : null;
  }
}
