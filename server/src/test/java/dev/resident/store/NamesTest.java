package dev.resident.store;

import static dev.resident.testing.Checks.checkDefinition;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.StringHelper;
import org.junit.jupiter.api.Test;

class NamesTest {
  private static final long OPEN = Names.hash("open");

  @Test
  void aNamesTermStartsThoseOfItsDefinitionsAndNoOthers() {
    assertThat(
            StringHelper.startsWith(Names.term(Names.definition(OPEN, "Door")), Names.term(OPEN)))
        .isTrue();
    assertThat(Names.term(Names.definition(OPEN, "Door"))).isNotEqualTo(Names.term(OPEN));
    assertThat(Names.term(Names.definition(OPEN, ""))).isEqualTo(Names.term(OPEN));
    assertThat(Names.hash("opens")).isNotEqualTo(OPEN);
  }

  @Test
  void caseIsFoldedBeyondAscii() {
    assertThat(Names.hash("ÖffnenΣ")).isEqualTo(Names.hash("öFFNENς"));
  }

  @Test
  void ownersThatShareAHashKeepTheirOwnMembers() {
    List<String> twins = ownersWithOneHash();
    checkDefinition(
        """
        === decoy.cpp
        void %1$s::open() {}
        === door.cpp
        void %2$s::«open»() {}
        === hall.cpp
        struct %1$s { void open(); };
        struct %2$s { void open(); };
        void enter(%2$s door) { door.‸open(); }
        """
            .formatted(twins.get(0), twins.get(1)));
  }

  private static List<String> ownersWithOneHash() {
    Map<Long, String> seen = new HashMap<>();
    for (int i = 0; ; i++) {
      String earlier = seen.put(Names.definition(OPEN, "Door" + i), "Door" + i);
      if (earlier != null) {
        return List.of(earlier, "Door" + i);
      }
    }
  }
}
