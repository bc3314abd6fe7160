package dev.resident.cli;

import com.google.gson.JsonObject;
import java.nio.file.Path;

/**
 * What the flags say to every command.
 *
 * @param root absolute
 */
record Options(Path root, boolean json, JsonObject settings) {}
