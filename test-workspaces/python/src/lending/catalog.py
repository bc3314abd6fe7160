"""The books that the library owns."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Book:
    """One title, of which the library may own several copies."""

    isbn: str
    title: str
    copies: int = 1
    """How many copies the library owns, on the shelf or not."""

    def describe(self) -> str:
        """Returns the title with its ISBN, as printed on a receipt."""
        return f"{self.title} ({self.isbn})"


class Catalog:
    """Every book, by its ISBN."""

    def __init__(self) -> None:
        self._books: dict[str, Book] = {}

    def add(self, book: Book) -> None:
        """Adds a book, replacing any with the same ISBN."""
        self._books[book.isbn] = book

    def find(self, isbn: str) -> Book:
        """Looks a book up.

        :param isbn: the 13 digits, without hyphens
        :raises KeyError: if the library does not own it
        """
        return self._books[isbn]

    def search(self, word: str) -> Iterator[Book]:
        """Yields the books whose title holds a word, in any case."""
        return (book for book in self._books.values() if word.lower() in book.title.lower())
