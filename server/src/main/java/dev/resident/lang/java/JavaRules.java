package dev.resident.lang.java;

import dev.resident.resolve.LookupRules;

/** How Java finds what a name means. */
final class JavaRules implements LookupRules {}
