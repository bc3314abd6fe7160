package dev.resident.model;

import dev.resident.text.Span;

/** An expression with the scope that it stands in. For a name, the span is the name's alone. */
public record Use(Span span, Expr expression, Scope scope) {}
