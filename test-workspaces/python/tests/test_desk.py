import unittest
from datetime import date

from lending import Book, Catalog, Desk, NotAvailable

ISBN = "9780000000002"


class DeskTest(unittest.TestCase):
    def setUp(self):
        catalog = Catalog()
        catalog.add(Book(isbn=ISBN, title="Tides and Harbours"))
        self.desk = Desk(catalog)

    def test_late_book_is_fined(self):
        loan = self.desk.lend(ISBN, card=7, today=date(2024, 3, 1))
        self.assertIn("2024-03-22", loan.describe())
        self.assertEqual(self.desk.take_back(loan, date(2024, 3, 24)), 40)

    def test_last_copy_is_lent_once(self):
        self.desk.lend(ISBN, card=7, today=date(2024, 3, 1))
        with self.assertRaises(NotAvailable):
            self.desk.lend(ISBN, card=8, today=date(2024, 3, 2))
