package dev.resident.resolve;

import dev.resident.model.Role;

/**
 * A name being looked up.
 *
 * @param typeArguments how many are written after it
 */
public record Query(String name, Role role, int typeArguments) {
  public Query(String name, Role role) {
    this(name, role, 0);
  }
}
