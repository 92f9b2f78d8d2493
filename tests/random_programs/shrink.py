"""Makes a failing function smaller, for as long as it fails in the same way."""

import ast
import copy

from bounds import is_bounded

# How many smaller versions are tried in one compile.
BATCH = 40


def replacements(node):
    """What may stand for a node: nothing or a block for a statement, and an operand for an expression."""
    if isinstance(node, ast.stmt):
        yield [ast.Pass()]
        yield from (block for part in ("body", "orelse", "finalbody") if (block := getattr(node, part, None)))
    elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.IfExp, ast.UnaryOp, ast.Call, ast.Subscript)):
        yield from (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))


class Replacer(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def smaller_versions(text):
    """The shortest first."""
    tree = ast.parse(text)
    versions = set()
    for position, node in enumerate(ast.walk(tree)):
        for replacement in replacements(node) if position > 1 else ():
            changed = copy.deepcopy(tree)
            versions.add(ast.unparse(Replacer(list(ast.walk(changed))[position], replacement).visit(changed)) + "\n")
    return sorted(
        (version for version in versions if len(version) < len(text)), key=lambda version: (len(version), version)
    )


def shrink(judge, name, text, fault):
    """The smallest version found, and its fault."""
    text = ast.unparse(ast.parse(text)) + "\n"
    versions = smaller_versions(text)
    while versions:
        batch = [version for version in versions[:BATCH] if is_bounded(name, version)]
        renamed = {f"{name}_{i:02}": version.replace(name, f"{name}_{i:02}", 1) for i, version in enumerate(batch)}
        found = judge.faults_in(fault.way, renamed)
        alike = [
            (version, found[key])
            for key, version in zip(renamed, batch, strict=True)
            if key in found and found[key].kind == fault.kind
        ]
        if alike:
            text, fault = alike[0]
            versions = smaller_versions(text)
        else:
            versions = versions[BATCH:]
    return text, fault
