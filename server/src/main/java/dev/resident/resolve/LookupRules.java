package dev.resident.resolve;

/** A language's part in resolving. */
public interface LookupRules {}
