"""Read the nominal phrases of a UD treebank. Shared by `train-heads` and `evaluate-heads`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from pathlib import Path

NOUN_TAGS = frozenset({"NOUN", "PROPN"})
_OTHER_NOMINAL_TAGS = frozenset({"PRON", "NUM", "SYM"})
# A word with one of these relations is nominal whatever its tag: "the wounded", "all of them".
_ARGUMENT_RELATIONS = frozenset({"nsubj", "obj", "iobj", "nmod"})
_WORD_PART_RELATIONS = frozenset({"flat", "fixed", "goeswith", "reparandum"})
# These dependents of a root belong to the clause around the phrase.
_CLAUSE_RELATIONS = frozenset(
    {"cc", "mark", "cop", "aux", "nsubj", "csubj", "expl", "advcl", "parataxis", "discourse"}
    | {"vocative", "obl", "orphan", "dislocated", "reparandum", "punct", "case"}
)
_PREDICATE_RELATIONS = frozenset({"advmod", "conj"})
_NO_SPACE_BEFORE_TAGS = frozenset({",", ".", "POS", "-RRB-", "''"})
_NO_SPACE_AFTER_TAGS = frozenset({"-LRB-", "``", "$"})


@dataclass(slots=True, eq=False)
class TreeNode:
    """A word of a dependency tree. `relation` has no subtype, and a root's `head_index` is -1."""

    index: int
    form: str
    upos: str
    xpos: str
    head_index: int
    relation: str
    has_space_after: bool
    children: list[TreeNode] = field(default_factory=list)

    def get_children(self, *relations: str) -> list[TreeNode]:
        return [child for child in self.children if child.relation in relations]

    def collect_subtree(self) -> list[TreeNode]:
        return [self, *(node for child in self.children for node in child.collect_subtree())]


def read_sentences(path: Path) -> Iterator[list[TreeNode]]:
    """Read a CoNLL-U file. Spacing is inferred from the tags if the file does not record it."""
    text = path.read_text(encoding="utf-8-sig")
    records_spacing = "SpaceAfter=No" in text
    for is_sentence, lines in groupby(text.split("\n"), key=bool):
        if is_sentence and (nodes := _parse_sentence(list(lines))):
            if not records_spacing:
                _infer_spacing(nodes)
            yield nodes


def _parse_sentence(lines: Sequence[str]) -> list[TreeNode]:
    nodes: list[TreeNode] = []
    multiword_stop, multiword_has_space = 0, True
    for line in lines:
        if line.startswith("#"):
            continue
        if len(fields := line.split("\t")) != 10:
            raise ValueError(f"The CoNLL-U line {line!r} does not have 10 tab-separated fields.")
        number, form, _, upos, xpos, _, head, relation, _, misc = fields
        has_space = "SpaceAfter=No" not in misc
        if "-" in number:
            multiword_stop, multiword_has_space = int(number.partition("-")[2]), has_space
        elif "." not in number:
            if int(number) <= multiword_stop:
                has_space = int(number) == multiword_stop and multiword_has_space
            relation = relation.partition(":")[0]
            head_index = int(head) - 1 if head.isdigit() else -1
            nodes.append(TreeNode(len(nodes), form, upos, xpos, head_index, relation, has_space))
    for node in nodes:
        if node.head_index >= 0:
            nodes[node.head_index].children.append(node)
    return nodes


def _infer_spacing(nodes: Sequence[TreeNode]) -> None:
    for node, following in pairwise(nodes):
        is_attached = following.xpos in _NO_SPACE_BEFORE_TAGS or following.form in ("n't", "%")
        if (
            is_attached
            or node.xpos in _NO_SPACE_AFTER_TAGS
            or "HYPH" in (node.xpos, following.xpos)
        ):
            node.has_space_after = False


def extract_phrases(sentence: Sequence[TreeNode]) -> Iterator[tuple[TreeNode, list[TreeNode]]]:
    """Yield the root and the nodes of each contiguous nominal subtree, without its case marker."""
    for root in filter(_is_nominal, sentence):
        is_predicate = bool(root.get_children("cop", "nsubj"))
        indices = [root.index] + [
            node.index
            for child in root.children
            if child.relation not in _CLAUSE_RELATIONS
            and not (is_predicate and child.relation in _PREDICATE_RELATIONS)
            and not (child.relation == "conj" and child.get_children("nsubj", "cop", "obj"))
            for node in child.collect_subtree()
            if node.relation != "punct"
        ]
        nodes = list(sentence[min(indices) : max(indices) + 1])
        if sum(node.relation != "punct" for node in nodes) == len(indices):
            yield root, nodes


def _is_nominal(node: TreeNode) -> bool:
    is_proper_adjective = node.relation == "amod" and node.form[0].isupper()  # "North Korean"
    return node.relation not in _WORD_PART_RELATIONS and (
        node.upos in NOUN_TAGS | _OTHER_NOMINAL_TAGS
        or (node.relation in _ARGUMENT_RELATIONS and node.upos != "VERB")
        or (is_proper_adjective and node.upos == "ADJ")
    )


def collect_name_nodes(root: TreeNode) -> list[TreeNode]:
    """The root and the other words of its flat name, in text order."""
    parts = root.get_children("flat", "goeswith")
    nodes = [root, *(node for part in parts for node in collect_name_nodes(part))]
    return sorted(nodes, key=lambda node: node.index)


def has_conjunct(root: TreeNode, nodes: Sequence[TreeNode]) -> bool:
    name_nodes = collect_name_nodes(root)
    return any(child in nodes for node in name_nodes for child in node.get_children("conj"))


def render_phrase(nodes: Sequence[TreeNode]) -> tuple[str, dict[TreeNode, tuple[int, int]]]:
    """The text of `nodes`, which may have gaps, and the character span of each node in it."""
    text, spans = "", {}
    for previous, node in pairwise([nodes[0], *nodes]):
        is_gap = node.index > previous.index + 1
        if text and (
            node.xpos not in _NO_SPACE_BEFORE_TAGS if is_gap else previous.has_space_after
        ):
            text += " "
        spans[node] = len(text), len(text) + len(node.form)
        text += node.form
    return text, spans
