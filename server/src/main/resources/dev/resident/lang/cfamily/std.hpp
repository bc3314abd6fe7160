// The parts of the C++ standard library through which a user's own types travel.
// Only the types of results matter here, so most parameters are left open.

namespace std {

/// Two values held together.
template <class First, class Second> struct pair {
  using first_type = First;
  using second_type = Second;
  First first;
  Second second;
};

/// A fixed number of values of any types.
template <class... Types> struct tuple {};

template <class T> struct __iterator {
  using value_type = T;
  T& operator*() const;
  T* operator->() const;
  T& operator[](size_t offset) const;
  __iterator<T> base() const;
};

template <class T> struct __range {
  using value_type = T;
  using reference = T;
  using const_reference = const T;
  using size_type = size_t;
  using iterator = __iterator<T>;
  using const_iterator = __iterator<const T>;
  using reverse_iterator = __iterator<T>;
  using const_reverse_iterator = __iterator<const T>;
  iterator begin();
  const_iterator begin() const;
  iterator end();
  const_iterator end() const;
  const_iterator cbegin() const;
  const_iterator cend() const;
  iterator rbegin();
  iterator rend();
  const_iterator crbegin() const;
  const_iterator crend() const;
  iterator erase(...);
  size_t size() const;
  bool empty() const;
  void clear();
};

template <class T> struct __sequence : __range<T> {
  T& operator[](size_t index);
  const T& operator[](size_t index) const;
  T& at(size_t index);
  T& front();
  T& back();
  T* data();
  const T* data() const;
  void push_back(const T& value);
  void push_front(const T& value);
  T& emplace_back(...);
  T& emplace_front(...);
  void pop_back();
  void pop_front();
  __iterator<T> insert(...);
  __iterator<T> emplace(...);
  void resize(size_t count);
  void reserve(size_t count);
};

template <class T> struct __keyed : __range<T> {
  __iterator<T> find(...);
  __iterator<T> lower_bound(...);
  __iterator<T> upper_bound(...);
  pair<__iterator<T>, __iterator<T>> equal_range(...);
  pair<__iterator<T>, bool> insert(const T& value);
  pair<__iterator<T>, bool> emplace(...);
  size_t count(...) const;
  bool contains(...) const;
};

template <class Key, class T> struct __mapping : __keyed<pair<const Key, T>> {
  using key_type = Key;
  using mapped_type = T;
  T& operator[](const Key& key);
  T& at(const Key& key);
  pair<__iterator<pair<const Key, T>>, bool> try_emplace(...);
  pair<__iterator<pair<const Key, T>>, bool> insert_or_assign(...);
};

template <class T> struct __adaptor {
  T& top();
  T& front();
  T& back();
  void push(const T& value);
  void pop();
  size_t size() const;
  bool empty() const;
};

template <class T> struct __pointer {
  using element_type = T;
  T& operator*() const;
  T* operator->() const;
  T& operator[](size_t index) const;
  T* get() const;
  void reset(T* replacement = nullptr);
};

/// A growable array.
template <class T> struct vector : __sequence<T> {};
template <class T> struct deque : __sequence<T> {};
template <class T> struct list : __sequence<T> {};
template <class T> struct forward_list : __sequence<T> {};
template <class T, size_t Size> struct array : __sequence<T> {};
template <class T> struct span : __sequence<T> {};
template <class T> struct initializer_list : __range<const T> {};
template <class Key> struct set : __keyed<Key> {};
template <class Key> struct multiset : __keyed<Key> {};
template <class Key> struct unordered_set : __keyed<Key> {};
template <class Key> struct unordered_multiset : __keyed<Key> {};
template <class Key, class T> struct map : __mapping<Key, T> {};
template <class Key, class T> struct multimap : __mapping<Key, T> {};
template <class Key, class T> struct unordered_map : __mapping<Key, T> {};
template <class Key, class T> struct unordered_multimap : __mapping<Key, T> {};
template <class T> struct stack : __adaptor<T> {};
template <class T> struct queue : __adaptor<T> {};
template <class T> struct priority_queue : __adaptor<T> {};

/// A growable run of characters.
struct string : __sequence<char> {
  string(const char* text);
  const char* c_str() const;
  size_t length() const;
  size_t find(...) const;
  string substr(...) const;
  string& append(...);
  string& assign(...);
};

/// Characters that something else owns.
struct string_view : __sequence<const char> {
  string_view(const char* text);
  string_view(const string& text);
  size_t length() const;
  size_t find(...) const;
  string_view substr(...) const;
};

/// The only owner of an object.
template <class T> struct unique_ptr : __pointer<T> {
  unique_ptr(nullptr_t none);
  T* release();
};

/// One of the owners of an object.
template <class T> struct shared_ptr : __pointer<T> {
  shared_ptr(nullptr_t none);
  long use_count() const;
};

template <class T> struct weak_ptr {
  shared_ptr<T> lock() const;
  bool expired() const;
};

template <class T> struct enable_shared_from_this {
  shared_ptr<T> shared_from_this();
  weak_ptr<T> weak_from_this();
};

/// A value that may be absent.
template <class T> struct optional {
  optional(const T& value);
  T& operator*();
  T* operator->();
  T& value();
  T value_or(...) const;
  T& emplace(...);
  bool has_value() const;
  void reset();
};

template <class T> struct atomic {
  T operator->() const;
  T load(...) const;
  T exchange(...);
  void store(...);
};

template <class T> struct reference_wrapper {
  T& get() const;
};

template <class T> struct future {
  T get();
};

/// Anything that can be called with this signature.
template <class Signature> struct function {
  template <class Callable> function(Callable callable);
};

template <class T> unique_ptr<T> make_unique(...);
template <class T> shared_ptr<T> make_shared(...);
template <class T> shared_ptr<T> static_pointer_cast(...);
template <class T> shared_ptr<T> dynamic_pointer_cast(...);
template <class T> optional<T> make_optional(T value);
template <class First, class Second> pair<First, Second> make_pair(First first, Second second);
template <class T> T&& move(T&& value);
template <class T> T&& forward(T&& value);
template <class T> T&& declval();
template <class T> T* addressof(T& value);
template <class T> T* get_if(...);
template <class T> T exchange(T& value, ...);
template <class T> const T& min(const T& one, ...);
template <class T> const T& max(const T& one, ...);
template <class Iterator> Iterator next(Iterator at, ...);
template <class Iterator> Iterator prev(Iterator at, ...);
template <class Iterator> Iterator find(Iterator first, ...);
template <class Iterator> Iterator find_if(Iterator first, ...);
template <class Iterator> Iterator lower_bound(Iterator first, ...);
template <class Iterator> Iterator upper_bound(Iterator first, ...);
template <class Iterator> Iterator min_element(Iterator first, ...);
template <class Iterator> Iterator max_element(Iterator first, ...);
string to_string(...);

}  // namespace std
