package dev.resident.resolve;

/** Answers one request's questions about names and types. */
public final class Resolver {}
