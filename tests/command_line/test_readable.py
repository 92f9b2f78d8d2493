"""What a reviewer of the generated C++ sees. After a change that alters it, run these with UPDATE_GOLDEN=1 and read the
difference as such a reviewer would."""

import os

from project import ROOT, ProjectTest

GOLDEN = ROOT / "tests/golden"
REVIEWED = ("programs/order_book", "numpy_programs/ekf_localization", "torch/tiny_gpt_with_kv_cache")


class ReadableOutputTest(ProjectTest):
    def translated(self, python):
        self.dy2cpp("translate", self.write("sample.py", python))
        return (self.folder / "sample.hpp").read_text() + (self.folder / "sample.cpp").read_text()

    def test_reviewed_outputs_are_unchanged(self):
        for case in REVIEWED:
            source = ROOT / f"tests/cases/{case}.py"
            self.dy2cpp("translate", "--main", source)
            for name in (f"{source.stem}.hpp", f"{source.stem}.cpp"):
                text = (self.folder / name).read_text()
                if os.environ.get("UPDATE_GOLDEN"):
                    (GOLDEN / f"{name}.txt").write_text(text)
                with self.subTest(name):
                    self.assertEqual(text, (GOLDEN / f"{name}.txt").read_text())
                    self.assertLessEqual(max(map(len, text.splitlines())), 120)

    def test_comments_and_blank_lines_stay_with_their_statements(self):
        text = self.translated("""
            def speed(distance: float, time: float) -> float:
                # Avoid a division by zero.
                time = max(time, 1e-9)

                result = distance / time  # metres a second \\
                print("# no comment", result)  # noqa: T201
                return result
        """)
        self.assertIn("    // Avoid a division by zero.\n    time = dy::max(time, 1e-09);\n\n", text)
        self.assertIn(";  // metres a second \\ .\n", text)
        self.assertEqual((text.count("no comment"), text.count("noqa")), (1, 0))

    def test_constants_keep_their_names_and_formulas(self):
        text = self.translated("""
            import math
            RATE = 8000
            STEP = 1 / RATE

            def phase(turns: float) -> float:
                per_sample = 2 * math.pi * STEP
                return turns * per_sample
        """)
        self.assertIn("constexpr std::int64_t RATE = 8000;", text)
        self.assertIn("constexpr double STEP = 1.0 / RATE;", text)
        self.assertIn("constexpr double per_sample = 2.0 * std::numbers::pi * STEP;", text)
        self.assertIn("return turns * per_sample;", text)

    def test_a_list_that_cannot_change_size_gets_a_range_for(self):
        text = self.translated("""
            def show(pairs: list[tuple[str, float]], queue: list[int]) -> None:
                for name, weight in pairs:
                    print(name, weight)
                for item in queue:
                    if item > 0:
                        queue.append(item - 1)
        """)
        self.assertIn("for (const auto& [name, weight] : pairs) {", text)
        self.assertIn("item_index < queue.size(); ++item_index", text)

    def test_one_operation_on_arrays_is_an_operator(self):
        text = self.translated("""
            # dy2cpp export centre(float64[n, 3], float64[3])
            def centre(points, origin):
                points *= 0.5
                return points - origin
        """)
        self.assertIn("points *= 0.5;", text)
        self.assertIn("return points - origin;", text)
