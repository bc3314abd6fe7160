package dev.resident.workspace;

import dev.resident.lang.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What the process gives a workspace.
 *
 * @param cacheHome Resident's own folder in the user's cache
 * @param log takes whole lines, from any thread
 */
public record Host(
    List<Language> languages,
    Path cacheHome,
    Map<String, String> environment,
    Consumer<String> log) {}
