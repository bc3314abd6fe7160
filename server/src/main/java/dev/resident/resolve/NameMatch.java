package dev.resident.resolve;

import dev.resident.text.NamePattern;

/** A declaration that a search by name found. */
public record NameMatch(Symbol symbol, NamePattern.Match match) {}
