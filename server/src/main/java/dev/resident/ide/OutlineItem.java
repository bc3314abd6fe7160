package dev.resident.ide;

import dev.resident.model.Kind;
import java.util.List;
import dev.resident.text.Range;

/** One entry of a file's outline. Its name is never blank, and its range holds its name's. */
public record OutlineItem(
    String name,
    Kind kind,
    String detail,
    boolean deprecated,
    Range range,
    Range nameRange,
    List<OutlineItem> children) {}
