package dev.resident.ide;

import static dev.resident.testing.Features.checkImplementations;

import org.junit.jupiter.api.Test;

class ImplementationsTest {
  @Test
  void aFunctionPointerIsImplementedByWhatIsAssignedToIt() {
    checkImplementations(
        """
        === ops.c
        struct ops { int (*‸read)(void); int (*write)(void); };
        struct pipe { int (*read)(void); };
        int «disk_read»(void) { return 0; }
        int «net_read»(void) { return 0; }
        int other(void) { return 0; }
        struct ops disk = { .read = disk_read, .write = other };
        struct pipe pipe = { .read = other };
        void init(struct ops *o) { o->read = &net_read; if (o->read == other) o->‸read(); }
        """);
  }

  @Test
  void aMethodThatIsNotVirtualIsOnlyHidden() {
    checkImplementations(
        """
        === a.cpp
        struct Base { void ‸run(); };
        struct Derived : Base { void run() {} };
        """);
  }

  @Test
  void anonymousClassesImplementAndOverloadsDoNot() {
    checkImplementations(
        """
        === Task.java
        interface Task<T> { void ‸run(T input); }
        === Use.java
        class Use {
          Task<String> make() {
            return new Task<String>() { public void «run»(String s) {} void run(int n) {} };
          }
        }
        """);
  }
}
