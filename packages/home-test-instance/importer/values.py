"""Ways through parsed YAML."""

import yaml
from slugify import slugify


class Input(str):
    """A blueprint's `!input`, which is written back as it was."""


yaml.SafeDumper.add_representer(Input, lambda dumper, name: dumper.represent_scalar("!input", str(name)))
yaml.SafeDumper.ignore_aliases = lambda *_: True


def slug(text):
    return slugify(str(text), separator="_")


def listed(value):
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def mapping(value):
    return value if isinstance(value, dict) else {}


def mappings_in(value):
    """The items of a list, or the one item, that are mappings."""
    return [item for item in listed(value) if isinstance(item, dict)]


def walk(value):
    yield value
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from walk(child)


def every(kind, value):
    """Whatever is of this type, at any depth."""
    return [node for node in walk(value) if isinstance(node, kind)]
