"""np.load holds a file to what the program declares. Python does not, so these cannot be cases."""

from project import ProjectTest


class DeclaredArrays(ProjectTest):
    def test_another_dtype_or_rank_is_named(self):
        self.write(
            "read.py",
            """
            import numpy as np
            from jaxtyping import Float32

            np.save("double.npy", np.zeros(3))
            np.save("square.npy", np.zeros((2, 2), np.float32))
            for name in "double.npy", "square.npy":
                try:
                    values: Float32[np.ndarray, "n"] = np.load(name)
                except ValueError as error:
                    print(error)
            np.save("small.npy", np.zeros(3, np.uint8))
            np.load("small.npy")
            """,
        )
        result = self.dy2cpp("run", "read.py", status=1)
        self.assertEqual(
            result.stdout.splitlines(),
            [
                "the file holds '<f8' of rank 1, but the program declares float32 of rank 1",
                "the file holds '<f4' of rank 2, but the program declares float32 of rank 1",
            ],
        )
        self.assertIn("the file holds '|u1' of rank 1, so the program must declare it", result.stderr)
