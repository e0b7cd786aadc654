"""The import order of the packages, and the names of the types."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import acegold

SOURCE_ROOT = Path(acegold.__file__).parent
# A package may import itself and those before it.
IMPORT_ORDER = (
    *("version", "errors", "util", "ontology", "tags", "core", "models"),
    *("release", "segmentation", "heads", "formats", "benchmarks", "gold", "scoring"),
    *("commands", "dygiepp", "__init__", "cli", "__main__"),
)
TREES = {
    ".".join(path.relative_to(SOURCE_ROOT).with_suffix("").parts).removesuffix(".__init__"): (
        ast.parse(path.read_bytes())
    )
    for path in SOURCE_ROOT.rglob("*.py")
}


def list_imported_modules(tree):
    """The modules of acegold that `tree` imports, relative to the package."""
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            for alias in node.names:
                name = f"{node.module}.{alias.name}"
                names.append(name if name.removeprefix("acegold.") in TREES else node.module)
    internal_names = (name.partition(".") for name in names)
    return {module or "__init__" for root, _, module in internal_names if root == "acegold"}


def get_rank(module):
    return IMPORT_ORDER.index(module.partition(".")[0])


def test_a_package_imports_only_those_before_it():
    violations = [
        (module, imported)
        for module, tree in TREES.items()
        for imported in list_imported_modules(tree)
        if get_rank(imported) > get_rank(module)
    ]
    assert violations == []


def test_modules_have_no_import_cycle():
    graph = {module: list_imported_modules(tree) for module, tree in TREES.items()}
    assert set(TopologicalSorter(graph).static_order()) == TREES.keys()  # Or `CycleError`.


def test_no_two_types_share_a_name():
    modules_by_name = defaultdict(list)
    for module, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef | ast.TypeAlias):
                name = node.name if isinstance(node, ast.ClassDef) else node.name.id
                modules_by_name[name.lstrip("_")].append(module)
    assert {name: modules for name, modules in modules_by_name.items() if len(modules) > 1} == {}
