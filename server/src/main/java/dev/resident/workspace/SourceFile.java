package dev.resident.workspace;

/** A source file as a scan found it. */
record SourceFile(String path, FileType type, long size, long stamp) {}
