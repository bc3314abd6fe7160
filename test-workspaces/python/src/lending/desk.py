"""Lending and returning."""

from datetime import date, timedelta

from .catalog import Book, Catalog

#: How long a reader may keep a book.
LOAN_PERIOD = timedelta(days=21)

FINE_PER_DAY = 20
"""The fine for a late book, in cents."""


class NotAvailable(Exception):
    """Every copy of a book is on loan."""


class Loan:
    """One copy of a book in a reader's hands."""

    def __init__(self, book: Book, card: int, start: date):
        self.book = book
        self.card = card
        self.due = start + LOAN_PERIOD

    def describe(self) -> str:
        """Returns the line that a reminder shows for this loan."""
        return f"{self.book.describe()}, due {self.due}"

    def fine(self, today: date) -> int:
        """Returns what the reader owes, in cents."""
        return max(0, (today - self.due).days) * FINE_PER_DAY


class Desk:
    """Lends the books of one catalog."""

    def __init__(self, catalog: Catalog):
        self.catalog = catalog
        self._loans: list[Loan] = []

    @property
    def loans(self) -> list[Loan]:
        """The open loans, the earliest due first."""
        return sorted(self._loans, key=lambda loan: loan.due)

    def lend(self, isbn: str, card: int, today: date):
        """Lends one copy of a book.

        Args:
            isbn: The book's ISBN.
            card: The number on the reader's card.
            today: The first day of the loan.

        Returns:
            The new loan.

        Raises:
            NotAvailable: If every copy is out.
        """
        book = self.catalog.find(isbn)
        if sum(loan.book == book for loan in self._loans) >= book.copies:
            raise NotAvailable(book.describe())
        loan = Loan(book, card, start=today)
        self._loans.append(loan)
        return loan

    def take_back(self, loan: Loan, today: date) -> int:
        """Ends a loan and returns its fine."""
        self._loans.remove(loan)
        return loan.fine(today)
