package dev.resident.text;

/** A place as editors count it: lines from 0, and UTF-16 units from 0 within the line. */
public record Position(int line, int character) {}
