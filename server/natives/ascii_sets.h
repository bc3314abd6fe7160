// Takes the place of the lexers' set_contains. A parser only ever sees ASCII, which lies in the
// first few of a set's hundreds of sorted ranges, so a scan from the front beats a binary search.
#include "tree_sitter/parser.h"

static inline bool ascii_set_contains(const TSCharacterRange *ranges, uint32_t count, int32_t c) {
#pragma GCC unroll 6
  for (uint32_t i = 0; i < count && ranges[i].start <= c; i++) {
    if (c <= ranges[i].end) return true;
  }
  return false;
}

#define set_contains ascii_set_contains
