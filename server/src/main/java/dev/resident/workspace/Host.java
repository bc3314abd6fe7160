package dev.resident.workspace;

import java.util.function.Consumer;
import dev.resident.lang.Language;
import java.util.List;
import java.util.Map;
import java.nio.file.Path;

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
