package dev.resident.model;

import dev.resident.text.Span;

/**
 * A local name. Several bindings may share one name span: they are then one variable, with another
 * type in each stretch of text.
 *
 * @param visible where a name can mean it
 * @param scope a local class's body; otherwise the scope in which its types are resolved
 */
public record Binding(Declared definition, Span visible, Scope scope) {}
