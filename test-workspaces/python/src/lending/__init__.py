"""Keeps track of a small library's books and loans."""

from .catalog import Book, Catalog
from .desk import Desk, Loan, NotAvailable

__all__ = ["Book", "Catalog", "Desk", "Loan", "NotAvailable"]
