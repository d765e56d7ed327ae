"""XML settings. The outermost element is no part of a key, and an element with a `key` or `name` goes by that.

So `<appSettings><add key="Mark" value="0.5"/></appSettings>` sets `appSettings.Mark`.
"""

from dataclasses import dataclass, field
from xml.parsers import expat

from checker.deployment.config.nodes import MAX_DEPTH, ConfigError, Node, scalar, too_deep

_LABELS = ("key", "name", "android:name")
_LABEL_ELEMENTS = ("key", "name", "param-name", "env-entry-name")
_VALUES = ("value", "android:value", "param-value", "env-entry-value")


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    line: int
    column: int
    text: list[str] = field(default_factory=list)
    children: list["_Element"] = field(default_factory=list)


def read(text: str) -> list[Node]:
    parser = expat.ParserCreate()
    open_elements = [_Element("", {}, 1, 1)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > MAX_DEPTH:
            raise too_deep(parser.CurrentLineNumber)
        element = _Element(tag, attributes, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def refuse_entity(*_: object) -> None:
        raise ConfigError("declares an entity, which is not expanded", parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = lambda characters: open_elements[-1].text.append(characters)
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise ConfigError(
            f"is not valid XML: {expat.ErrorString(error.code)}", error.lineno, error.offset + 1
        ) from None
    return [_mapping(open_elements[0].children[0])]


def _mapping(element: _Element) -> Node:
    mapping = Node("mapping", element.line, element.column)
    for name, value in element.attributes.items():
        mapping.add(name, scalar(value, element.line, element.column))
    is_property_list = element.tag == "dict"  # There, each <key> names the element after it.
    label = None
    for child in element.children:
        if is_property_list and child.tag == "key":
            label = "".join(child.text).strip()
        else:
            name, node = _entry(child)
            mapping.add(label or name, node)
    return mapping


def _entry(element: _Element) -> tuple[str, Node]:
    label = next((element.attributes[name] for name in _LABELS if name in element.attributes), None)
    has_only_a_label = element.attributes.keys().isdisjoint(_VALUES) and len(element.attributes) <= bool(label)
    text = "".join(element.text).strip()
    if not element.children and (text or has_only_a_label):
        return label or element.tag, scalar(text, element.line, element.column)
    mapping = _mapping(element)
    label = label or next((node.text for name in _LABEL_ELEMENTS if (node := mapping.get(name))), None)
    value = next((node for name in _VALUES if (node := mapping.get(name))), None)
    return label or element.tag, value if label and value else mapping
