package dev.resident.workspace;

import dev.resident.text.NamePattern;
import dev.resident.resolve.Symbol;

/** A declaration that a search by name found. */
public record NameMatch(Symbol symbol, NamePattern.Match match) {}
