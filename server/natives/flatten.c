// Copies a whole syntax tree into an array of integers in one call. Visiting nodes one at a time
// through the foreign-function interface costs more than parsing them.

// The core is compiled into this unit, so that the cursor's calls can be inlined.
#include "lib.c"

// Mirrors the layout in SyntaxTree.java.
typedef struct {
  int32_t symbol_and_field;
  int32_t start;
  int32_t end;
  int32_t parent;
  int32_t after;  // The index just past this node's last descendant.
} FlatNode;

// jtreesitter offers no pointer to a tree, only its root's id: the address of the `root` field.
static TSNode root_of(const void *root_id) {
  return ts_tree_root_node((const TSTree *)((const char *)root_id - offsetof(TSTree, root)));
}

int32_t resident_node_count(const void *root_id) {
  return (int32_t)ts_node_descendant_count(root_of(root_id));
}

// Writes up to `capacity` nodes in pre-order, and returns the depth of the deepest.
int32_t resident_flatten(const void *root_id, FlatNode *out, int32_t capacity) {
  TSTreeCursor cursor = ts_tree_cursor_new(root_of(root_id));
  int32_t count = 0, parent = -1, depth = 1, deepest = 1;
  for (bool more = true; more && count < capacity;) {
    TSNode node = ts_tree_cursor_current_node(&cursor);
    uint32_t field = ts_tree_cursor_current_field_id(&cursor);
    out[count] = (FlatNode){(int32_t)(field << 16 | ts_node_symbol(node)),
                            (int32_t)ts_node_start_byte(node), (int32_t)ts_node_end_byte(node),
                            parent, count + 1};
    count++;
    if (ts_tree_cursor_goto_first_child(&cursor)) {
      parent = count - 1;
      if (++depth > deepest) deepest = depth;
      continue;
    }
    while (more && !ts_tree_cursor_goto_next_sibling(&cursor)) {
      more = ts_tree_cursor_goto_parent(&cursor);
      if (more) {
        out[parent].after = count;
        parent = out[parent].parent;
        depth--;
      }
    }
  }
  ts_tree_cursor_delete(&cursor);
  return deepest;
}
