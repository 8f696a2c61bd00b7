"""Settings given on the command line or as arguments, laid over those of a file."""

from collections.abc import Iterable

from subsim.errors import Place, SubsimError, quoted
from subsim.files.syntax.nodes import DEEPEST, Entries, Node, Scalar, from_python, is_blank, keys_of
from subsim.files.syntax.text import folded_key
from subsim.files.syntax.values import score_of
from subsim.files.syntax.yaml_reader import parse_yaml
from subsim.football.sides import SIDES

NO_SETTINGS = Entries((), Place("settings"))
SHORT_KEYS = ("odds", "expected_goals", "changes", "windows")


def parse_assignments(assignments: Iterable[str]) -> Node:
    """From `minute=75`, `season.times=3` or `points=[1, 0.5, 0]`."""
    settings: Node = NO_SETTINGS
    for assignment in assignments:
        path, equals, text = assignment.partition("=")
        place = Place(f"--set {quoted(assignment)}")
        if not equals or path.count(".") > DEEPEST:
            raise SubsimError("this is not KEY=VALUE", "Write it like --set season.times=2.8.", place)
        node = parse_yaml(text, place.file) if text.strip().startswith(("[", "{")) else Scalar(text, place)
        settings = overlaid(settings, nested(node, *path.split(".")))
    return settings


def nested(node: Node, *keys: str) -> Node:
    """The value under these keys, outermost first."""
    for key in reversed(keys):
        node = Entries(((Scalar(key, node.place), node),), node.place)
    return node


def is_table(node: Node) -> bool:
    return isinstance(node, Entries) and any(isinstance(value, Entries) for _, value in node.entries)


def in_full(settings: Node) -> Node:
    """With the short keys that the command line's options have, such as `odds`, written as a file has them."""
    if not isinstance(settings, Entries):
        return settings
    usual, ratings, counts = (list[tuple[Scalar, Node]]() for _ in range(3))
    for key, value in settings.entries:
        if (name := folded_key(key.text)) not in SHORT_KEYS or is_table(value):
            usual.append((key, value))
        elif not is_blank(value):
            (counts if name in ("changes", "windows") else ratings).append((key, value))
    full: Node = Entries(tuple(usual), settings.place)
    for key, value in counts:
        full = overlaid(full, nested(_for_each_bench(value, folded_key(key.text)), "bench"))
    if ratings:
        full = overlaid(full, nested(Entries(tuple(ratings), ratings[0][1].place), "strength"))
    return full


def _for_each_bench(node: Node, key: str) -> Node:
    """From `3-2`, `[3, 2]`, `{home: 3}`, or one number for both."""
    if isinstance(node, Entries):
        return Entries(tuple((side, nested(count, key)) for side, count in node.entries), node.place)
    counts: list[Node] = [node, node]
    if not (isinstance(node, Scalar) and node.text.strip().isdigit()):
        try:
            counts = [from_python(count, node.place) for count in score_of(node)]
        except SubsimError:
            cure = "Give what each bench has left, home first, like 3-2."
            raise SubsimError(f"{key} is not two whole numbers", cure, node.place) from None
    return overlaid(*(nested(count, side, key) for side, count in zip(SIDES, counts, strict=True)))


def overlaid(base: Node, top: Node) -> Node:
    """Mappings merge key by key; anything else is replaced."""
    if not isinstance(base, Entries) or not isinstance(top, Entries):
        return top
    new = {folded_key(key.text): (key, value) for key, value in top.entries}
    kept = []
    for key, value in base.entries:
        name = folded_key(key.text)
        if name in new:
            replacement = new.pop(name)[1]
            value = overlaid(value, replacement) if _merges(name, value, replacement) else replacement
        kept.append((key, value))
    return Entries((*kept, *new.values()), base.place)


def _merges(name: str, old: Node, new: Node) -> bool:
    """A squad and the chances of added time each make one whole, and a strength is given in only one way."""
    if name == "strength":
        return keys_of(old) == keys_of(new)
    return name not in ("added_time", "squad")
