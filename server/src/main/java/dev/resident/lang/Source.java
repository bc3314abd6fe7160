package dev.resident.lang;

/**
 * A file's text, ready to be read by its language.
 *
 * @param dialect as its file ending suggests; when lowering, as its summary settled it
 */
public record Source(String path, String dialect, String text) {}
