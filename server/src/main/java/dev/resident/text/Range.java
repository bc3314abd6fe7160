package dev.resident.text;

/** A span as editors count it. */
public record Range(Position start, Position end) {}
