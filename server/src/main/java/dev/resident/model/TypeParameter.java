package dev.resident.model;

import dev.resident.text.Span;
import java.util.List;

/**
 * A parameter of a generic or a template.
 *
 * @param fallback its default, or {@link TypeRef#UNKNOWN}
 */
public record TypeParameter(String name, Span nameSpan, List<TypeRef> bounds, TypeRef fallback) {}
