"""Finds the entities, services, devices and areas that the kept definitions speak of."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import homeassistant
import yaml
from kept import HARDWARE, HELPERS
from values import Input, every, listed, mapping

COMPONENTS = Path(homeassistant.__file__).parent / "components"
DOMAINS = "|".join([*HARDWARE, *HELPERS, "scene", "script", "group", "schedule"])
# Alone or after `states.`, and not the start of a longer, computed id.
ENTITY_ID = re.compile(rf"(?:(?<![\w./-])|(?<=states\.))((?:{DOMAINS})\.[a-z0-9][a-z0-9_]*)(?![\w(*{{])")
# As in `light.state`, where `light` is a loop's variable, or `image.png`.
NO_ENTITY = re.compile(
    r"\.(state|attributes|entity_id|name|yaml|py|jinja|last_changed|domain|object_id|data|event_type|jpg|png)$|_$|__"
)
NAMED_SERVICE = re.compile(r"\b(?:notify|rest_command|shell_command)\.\w+")
OPTION_TESTED = re.compile(r"""is_state\(\s*['"]+((?:input_)?select\.\w+)['"]+\s*,\s*['"]+([^'"]+)""")


@dataclass
class Mentions:
    entities: set
    services: set
    devices: set
    areas: set
    # By dropdown, the options that are chosen or tested.
    options: dict


def described_services(source, domain):
    """The services.yaml of one of Home Assistant's integrations, or of one of the owner's."""
    core, custom = COMPONENTS / domain / "services.yaml", f"custom_components/{domain}/services.yaml"
    text = core.read_text(encoding="utf-8") if core.exists() else source.read(custom)
    try:
        return mapping(yaml.load(text or "", yaml.CSafeLoader))
    except yaml.YAMLError:
        return {}


def texts_under(nodes, *keys):
    values = [value for node in nodes for key in keys for value in listed(node.get(key))]
    return {value for value in values if isinstance(value, str) and not isinstance(value, Input)}


def services_called(nodes):
    named = texts_under(nodes, "action", "service", "service_template")
    plain = {text for text in named if re.fullmatch(r"\w+\.\w+", text)}
    return plain | {name for template in named - plain for name in NAMED_SERVICE.findall(template)}


def options_used(nodes, texts):
    options = defaultdict(list)
    for node in nodes:
        flat = {**node, **mapping(node.get("target")), **mapping(node.get("data"))}
        values = [str(value) for key in ("option", "to", "from", "state") for value in listed(flat.get(key))]
        literal = [value for value in values if "{" not in value and value not in ("unknown", "unavailable")]
        for entity_id in texts_under([flat], "entity_id"):
            options[entity_id] += literal
    for entity_id, option in OPTION_TESTED.findall(" ".join(texts)):
        options[entity_id].append(option)
    return options


def find_mentions(source, kept):
    nodes, texts = every(dict, kept.definitions), every(str, kept.definitions)
    services = {name for name in services_called(nodes) if not name.startswith("script.")}
    ids = {found for text in [*texts, *kept.macros.values()] for found in ENTITY_ID.findall(text)}
    ids |= {key for node in nodes for key in node if isinstance(key, str) and ENTITY_ID.fullmatch(key)}

    domains = {entity_id.split(".")[0] for entity_id in ids}
    look_alikes = {
        *services,
        *(f"{domain}.{service}" for domain in domains for service in described_services(source, domain)),
        *texts_under(nodes, "trigger", "condition", "event_type"),
        # A routine makes these as it runs.
        *(f"scene.{scene_id}" for scene_id in texts_under(nodes, "scene_id")),
    }
    return Mentions(
        entities={entity_id for entity_id in ids - look_alikes if not NO_ENTITY.search(entity_id)},
        services=services,
        devices={device for device in texts_under(nodes, "device_id") if re.fullmatch(r"[0-9a-f]{32}", device)},
        areas={area for area in texts_under(nodes, "area_id") if re.fullmatch(r"[a-z0-9_]+", area)},
        options=options_used(nodes, texts),
    )
