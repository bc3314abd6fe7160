package dev.resident.doc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DocStyleTest {
  private static void check(DocStyle style, String comment, String expected) {
    for (String lineBreak : List.of("\n", "\r\n", "\r")) {
      Doc doc = style.parse(comment.strip().replace("\n", lineBreak));
      assertThat(Markup.MARKDOWN.render(doc, "x")).isEqualTo(expected.strip());
    }
  }

  @Test
  void doxygen() {
    check(
        DocStyle.DOXYGEN,
        """
        /*! \\fn int pour(int ml)
         * @brief Pours \\p ml into a \\c Cup, \\b slowly.
         * \\param[in] ml how much,
         *   at most
         * @retval -1 spilt
         * \\throws Empty when dry
         *
         * \\note Mail tea@pot, not \\@home.
         * \\code{.c}
         *   pour(a<b);
         * \\endcode
         * @deprecated use fill()
         */\
        """,
        """
        Pours `ml` into a `Cup`, **slowly**.

        **Note:** Mail tea@pot, not @home.

        ```c
        pour(a<b);
        ```

        **Parameters:**

        - `ml` (`in`) — how much, at most

        **Returns:**

        - `-1` — spilt

        **Throws:**

        - `Empty` — when dry

        **Deprecated:** use fill()\
        """);
  }

  @Test
  void seeAlsoStartsASectionExceptInASentence() {
    for (String command : List.of("@see", "\\sa", "@seealso")) {
      check(DocStyle.DOXYGEN, "/// Pours\n/// " + command + " fill", "Pours\n\n**See also:** fill");
      check(DocStyle.DOXYGEN, "/// Pours, " + command + " fill", "Pours, see fill");
    }
  }

  @Test
  void aRuleIsNotShown() {
    check(DocStyle.DOXYGEN, "//===-----===//\n// Pots\n//===-----===//", "Pots");
  }

  @Test
  void trailingMarkers() {
    check(DocStyle.DOXYGEN, "///< Litres\n  ///< left", "Litres left");
    check(DocStyle.DOXYGEN, "/**<Litres*/", "Litres");
    check(DocStyle.DOXYGEN, "//! Litres", "Litres");
  }

  @Test
  void headerDocAndGsDoc() {
    check(
        DocStyle.DOXYGEN,
        "/*! @method boil\n @abstract Boils.\n @discussion Loudly.\n @result Steam. */",
        "Boils.\n\nLoudly.\n\n**Returns:** Steam.");
    check(
        DocStyle.DOXYGEN,
        "/** <init />Keys of <NSCopying>:<deflist><term>hot</term><desc>over"
            + " <var>t</var></desc></deflist><example>[a b];</example> */",
        "Keys of \\<NSCopying\\>:\n\n- hot — over *t*\n\n```x\n[a b];\n```");
  }

  @Test
  void kernelDoc() {
    check(
        DocStyle.DOXYGEN,
        """
        /**
         * pot_fill() - fill a pot
         * @page: a &struct page, or
         *\t%NULL
         *
         * Fills @page->lid through tap_open().
         *
         * Context: May sleep.
         * Return:
         * * %0 - full
         * * %-EIO - dry
         */\
        """,
        """
        fill a pot

        Fills `page->lid` through `tap_open()`.

        **Context:** May sleep.

        **Parameters:**

        - `page` — a `struct page`, or `NULL`

        **Returns:**

        - `0` - full
        - `-EIO` - dry\
        """);
  }

  @Test
  void aPlainCommentHasLayoutButLittleMarkup() {
    check(
        DocStyle.DOXYGEN,
        """
        // Wraps in <b>bold</b> up to \\n; see
        // @file for steps:
        // 1. wet
        // 2. dry
        //
        // Like so:
        //   wrap(x);
        """,
        """
        Wraps in \\<b\\>bold\\</b\\> up to \\\\n; see @file for steps:

        1. wet
        2. dry

        Like so:

        ```x
        wrap(x);
        ```
        """);
  }

  @Test
  void javadoc() {
    check(
        DocStyle.JAVADOC,
        """
        /**
         * {@return a {@code Map<K, {V}>} of {@link java.util.List#add(int, Object) <i>cups</i>}}
         * <p>A Pair<B> &amp; {@link Pot#lid}.
         * <ol><li>one<ul><li>inner</ul><li><p>two</ol>
         * <pre>{@code
         * @Hot
         *   Pot<T> p;
         * }</pre>
         * @author somebody
         * @param <T> the tea
         * @throws java.io.IOException if dry
         * @since 2
         */\
        """,
        """
        Returns a `Map<K, {V}>` of *cups*.

        A Pair\\<B\\> \\& `Pot.lid`.

        1. one
            - inner
        2. two

        ```x
        @Hot
          Pot<T> p;
        ```

        **Type parameters:**

        - `T` — the tea

        **Throws:**

        - `IOException` — if dry

        **Since:** 2\
        """);
  }

  @Test
  void javadocInMarkdown() {
    check(
        DocStyle.JAVADOC,
        """
        /// # Use
        /// Fills _one_ [Pot#lid] or [the cup][Cup] with `tea`.
        /// ```sh
        /// @fill
        /// ```
        /// @return **all**
        """,
        """
        **Use**

        Fills *one* `Pot.lid` or the cup with `tea`.

        ```sh
        @fill
        ```

        **Returns: all**
        """);
  }

  @Test
  void restGoogleAndNumpyReadAlike() {
    String expected =
        """
        Pours.

        **Parameters:**

        - `ml` (`int`) — how much, at most
        - `*cups` — where

        **Returns:** `bool` — spilt

        **Throws:**

        - `Dry` — if empty
        """;
    check(
        DocStyle.DOCSTRING,
        """
        '''Pours.

        :param ml: how much,
            at most
        :type ml: :class:`int`
        :param \\*cups: where
        :returns: spilt
        :rtype: bool
        :raises Dry: if empty
        '''\
        """,
        expected);
    check(
        DocStyle.DOCSTRING,
        """
        '''Pours.

            Args:
                ml (int): how much,
                    at most
                *cups: where

            Returns:
                bool: spilt

            Raises:
                Dry: if empty
            '''\
        """,
        expected);
    check(
        DocStyle.DOCSTRING,
        """
        r'''Pours.

        Parameters
        ----------
        ml : int
            how much,
            at most
        *cups
            where

        Returns
        -------
        bool
            spilt

        Raises
        ------
        Dry
            if empty
        '''\
        """,
        expected);
  }

  @Test
  void restBlocksAndRoles() {
    check(
        DocStyle.DOCSTRING,
        """
        '''Fills a :py:class:`~tea.Pot` with ``None``::

            fill(*a)

        >>> fill()
        3

        .. versionadded:: 1.2
        .. deprecated:: 2.0
           Use *pour*.
        '''\
        """,
        """
        Fills a `Pot` with `None`:

        ```x
        fill(*a)
        ```

        ```x
        >>> fill()
        3
        ```

        **Added in version:** 1.2.

        **Deprecated:** Since version 2.0. Use *pour*.\
        """);
  }

  @Test
  void xml() {
    check(
        DocStyle.XML,
        """
        /// <summary>Fills a <see cref="T:Pot{T}"/> to <paramref name="ml"/>.</summary>
        /// <param name="ml">not <see langword="null"/> &amp; <c>&gt; 0</c></param>
        /// <exception cref="Dry">if empty</exception>
        /// <example>So:<code>
        /// Fill(1 &lt; 2);
        /// </code></example>\
        """,
        """
        Fills a `Pot<T>` to `ml`.

        So:

        ```x
        Fill(1 < 2);
        ```

        **Parameters:**

        - `ml` — not `null` \\& `> 0`

        **Throws:**

        - `Dry` — if empty\
        """);
  }

  @Test
  void phpDoc() {
    check(
        DocStyle.PHPDOC,
        """
        /**
         * Fills, as {@see Pot::fill()} does.
         * @param array<string, int>|null $cups by name
         * @param $rest
         * @psalm-param list<int> $cups
         * @return $this
         * @internal
         */\
        """,
        """
        Fills, as `Pot::fill()` does.

        **Internal**

        **Parameters:**

        - `$cups` (`array<string, int>|null`) — by name
        - `$rest`

        **Returns:** `$this`\
        """);
    check(DocStyle.PHPDOC, "/** Gives a \\Tea\\Pot. */", "Gives a `\\Tea\\Pot`.");
    check(DocStyle.PHPDOC, "/**\n * Fills.\n *\n *   fill();\n */", "Fills.\n\n```x\nfill();\n```");
    check(
        DocStyle.PHPDOC, "/** @var Cup[] the clean ones */", "the clean ones\n\n**Type:** `Cup[]`");
  }
}
