package dev.resident.workspace;

import dev.resident.resolve.Symbol;
import dev.resident.text.NamePattern;

/** A declaration that a search by name found. */
public record NameMatch(Symbol symbol, NamePattern.Match match) {}
