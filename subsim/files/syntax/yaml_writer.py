"""YAML that reads back as the text that was typed."""

import math

import yaml

from subsim.files.syntax.nodes import Entries, Items, Node, Scalar

_MOST_ON_A_LINE = 4


def yaml_text(document: Node, rows: str = "") -> str:
    """`from_python` makes a document of dicts, lists, text and numbers. Each item under the key `rows` gets a line."""
    root = _written(document)
    for key, listed in root.value if rows else ():
        for row in listed.value if key.value == rows else ():
            row.flow_style = True
    if isinstance(root, yaml.CollectionNode):
        root.flow_style = False
    # The base dumper knows no types, so it quotes only what the syntax needs, as the reader expects.
    text: str = yaml.serialize(root, Dumper=yaml.BaseDumper, allow_unicode=True, width=math.inf)
    return text


def _written(node: Node) -> yaml.Node:
    if isinstance(node, Scalar):
        return yaml.ScalarNode(yaml.BaseDumper.DEFAULT_SCALAR_TAG, node.text)
    if isinstance(node, Items):
        in_line = not any(isinstance(item, Entries) for item in node.items)
        return yaml.SequenceNode(
            yaml.BaseDumper.DEFAULT_SEQUENCE_TAG, list(map(_written, node.items)), flow_style=in_line
        )
    values = [value for _, value in node.entries]
    in_line = len(values) <= _MOST_ON_A_LINE and all(isinstance(value, Scalar) for value in values)
    pairs = [(_written(key), _written(value)) for key, value in node.entries]
    return yaml.MappingNode(yaml.BaseDumper.DEFAULT_MAPPING_TAG, pairs, flow_style=in_line)
