"""What inference concludes and reports, seen through `check`."""

import re
import textwrap

from project import ProjectTest


class InferenceTest(ProjectTest):
    def check(self, source, *options, status):
        self.write("a.py", textwrap.dedent(source).lstrip())
        return self.dy2cpp("check", "a.py", *options, status=status)

    def signatures(self, source):
        return self.check(source, "--types", status=0).stdout.splitlines()

    def error_lines(self, report):
        return [int(line) for line in re.findall(r"^a\.py:(\d+):\d+: error", report, re.MULTILINE)]

    def test_an_empty_list_takes_its_type_from_a_callee(self):
        source = """
            def _fill(items):
                items.append((1, "a"))
            def _make():
                items = []
                _fill(items)
                return items
            _make()
        """
        self.assertIn("_make() -> list[tuple[int, str]]", self.signatures(source))

    def test_reusing_a_name_does_not_merge_its_lists(self):
        source = """
            def _last(n):
                for i in range(n):
                    row = [i]
                for i in range(n):
                    row = [str(i)]
                    if i:
                        return row
            _last(2)
        """
        self.assertIn("_last(n: int) -> list[str] | None", self.signatures(source))

    def test_a_guard_narrows_the_rest_of_the_function(self):
        source = """
            def size(text: str | None):
                if text is None:
                    return ""
                return text
        """
        self.assertEqual(self.signatures(source), ["size(text: str | None) -> str  # exported"])

    def test_independent_errors_are_reported_together_with_suggestions(self):
        source = """
            def main():
                radius = 2
                area = raduis * 2
                print(area + 1)
                print("a" + 1)
                [1].apend(3)
            main()
        """
        report = self.check(source, status=1).stderr
        self.assertEqual(self.error_lines(report), [3, 5, 6])
        self.assertIn("did you mean 'radius'?", report)
        self.assertIn("did you mean 'append'?", report)

    def test_an_error_names_the_calls_that_lead_to_it(self):
        report = self.check("def inner(x):\n    return x + 1\ninner(1)\ninner('a')\n", status=1).stderr
        self.assertEqual(self.error_lines(report), [2])
        self.assertIn("a.py:4:1: note: in inner(str), called here", report)

    def test_a_failure_is_an_error_only_if_no_handler_catches_it(self):
        source = "def _add(x):\n    return x + 1\ntry:\n    _add('a')\nexcept {}:\n    pass\n"
        self.assertEqual(self.check(source.format("TypeError"), status=0).stderr, "")
        self.assertEqual(self.error_lines(self.check(source.format("KeyError"), status=1).stderr), [2])

    def test_a_helper_that_needs_a_missing_package_is_left_out_of_the_header(self):
        source = """
            import plotting_package
            def show(values):
                plotting_package.plot(values)
            def scale(values):
                return [2 * value for value in values]
            if __name__ == "__main__":
                show(scale([1.5]))
        """
        self.write("a.py", textwrap.dedent(source).lstrip())
        self.assertIn("'show' is left out", self.dy2cpp("a.py").stderr)
        header = (self.folder / "a.hpp").read_text()
        self.assertIn("dy::list<double> scale(const dy::list<double>& values);", header)
        self.assertNotIn("show", header)
