package dev.resident.lang.cfamily;

/** Texts that a grammar parses without any mask. */
final class Samples {
  static final String C =
      """
      #include <stdio.h>
      typedef unsigned long tick_t, *tick_ptr;
      typedef struct node { struct node *next; int weight : 4, spare; } node_t;
      typedef int (*compare_fn)(const void *, const void *);
      enum mode { SLOW = 1 << 2, FAST, };
      union word { char bytes[4]; struct { short low, high; }; };
      static const char *const NAMES[] = { "a }", "b \\" {", [5] = "/* c" };
      extern int limit, *limits[3];
      int (*handlers[4])(int), plain = '}';
      void (*on_signal(int number, void (*handler)(int)))(int);
      static inline struct node *first(struct node *list) { if (list) { return list; } return 0; }
      struct node last(void) { struct node hidden = {0}; return hidden; }
      int old_style(a, b) int a; char *b; { return a; }
      #ifdef WIDE
      long width(void) { return 2; } // }
      #else
      int width(void) { return 1; }
      #endif
      struct { int x; } origin = { 1 }, corner;
      UINT32 FLAGS;
      BOOL OPEN(void);
      size_t __length(const char *text);
      """;

  static final String CPP =
      """
      namespace outer::inner { inline namespace v2 {
      template <class T, int N = (3 > 2)> class Box final : public Base<T>, private Other {
       public:
        explicit Box(int size = 0) : size_(size), items_{1, 2}, Base<T>{} { grow(); }
        ~Box() noexcept override;
        Box(Box&&) = default;
        T& operator[](int i) const { return items_[i]; }
        bool operator()(int a, int b);
        bool operator<(const Box& other) const;
        explicit operator bool() const { return true; }
        virtual auto size() const -> int = 0;
        template <class U> static Box<U> of(U&& value) { return {}; }
        friend bool operator==(const Box&, const Box&) { return true; }
        using Item = std::pair<T, int>;
        enum class State : unsigned char { Empty, Full };
       private:
        struct Cell;
        std::map<int, std::vector<T>> items_ = {}, spare_;
        static constexpr int kLimit = 4;
        int size_{0};
      };
      } }
      namespace { const char* raw = R"x(" }; int fake; )x"; }
      template <class T, int N> Box<T, N>::~Box() {}
      template <> struct Traits<int> { typedef long wide; };
      extern "C" { int entry(void); }
      extern "C" void leave(void) {}
      auto twice = [](int x) { int hidden = x; return hidden * 2; };
      int guarded() try { return 1; } catch (...) { return 0; }
      const int million = 1'000'000;
      ::std::string label(const Box<int>& box);
      """;

  static final String OBJC =
      """
      #import <Foundation/Foundation.h>
      NS_ASSUME_NONNULL_BEGIN
      @class Paper, Ink;
      @protocol Later;
      typedef NS_ENUM(NSInteger, Mode) { ModeSlow, ModeFast NS_SWIFT_NAME(fast) = 2 };
      typedef void (^Done)(NSArray<id<Later>> *_Nullable all);
      @protocol Drawn <NSObject>
      @optional
      - (oneway void)draw;
      @end
      API_AVAILABLE(macos(11))
      @interface Pen<Tip> : NSObject <Drawn, Later> { @public __weak Ink *_ink; }
      @property (nonatomic, getter=isWet) BOOL wet;
      @property (copy, nullable) void (^done)(int count);
      + (instancetype)pen NS_UNAVAILABLE;
      - moveTo:(int)x :(int)y in:(NSString *)format, ...;
      @end
      @implementation Pen
      @synthesize wet = _wet;
      static int twice(int n) { return -n * -2; }
      + (instancetype)pen; { return [[self alloc] initWith:@[@1, @{@"a" : @(twice(1))}]]; }
      - (void)draw {
        for (id each in [self all]) @try { [each do:^(int n) { self.wet = n; }]; } @finally {}
        [self perform:@selector(moveTo::in:) with:@encode(int)];
      }
      @end
      """;

  private Samples() {}
}
