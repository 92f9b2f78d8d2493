"""The manual lists the library as it is."""

import pathlib
import sys
import unittest

sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[2] / "scripts"))

import list_library  # noqa: E402


@unittest.skipIf(sys.version_info < (3, 12), "needs Python 3.12 to read the library")
class Manual(unittest.TestCase):
    def test_the_list_is_up_to_date(self):
        page = list_library.PAGE.read_text(encoding="utf-8")
        self.assertTrue(page == list_library.updated_page(), "run scripts/list_library.py")

    def test_only_what_a_program_can_use_is_listed(self):
        self.assertIn("collections.abc", list_library.public_modules())
        self.assertNotIn("itertools.streams", list_library.public_modules())
        self.assertIn("heappush", list_library.public_names("heapq"))
        self.assertNotIn("iterator", list_library.public_names("heapq"))
        self.assertNotIn("getsizeof", list_library.public_names("sys"))
        self.assertIn("rpartition", list_library.members("builtins", "str"))
