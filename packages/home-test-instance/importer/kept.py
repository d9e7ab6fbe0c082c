"""Sorts a configuration into what can run anywhere, and what only names an entity that a stand-in must play."""

import re
from dataclasses import dataclass, field

import yaml
from source import SourceError
from values import mapping, mappings_in, slug

HELPERS = "input_boolean input_button input_select input_number input_text input_datetime timer counter".split()
HARDWARE = (
    "light switch fan media_player climate cover lock alarm_control_panel valve button select number text vacuum "
    "humidifier water_heater siren remote camera lawn_mower sensor binary_sensor person device_tracker weather zone "
    "calendar todo event update image tts notify assist_satellite ai_task conversation time date datetime"
).split()
RUNS_ANYWHERE = {"script", "automation", "scene", "group", "template", "schedule", *HELPERS}

# The event that takes the place of a trigger which needs hardware. Nothing fires it.
NEVER_FIRED = "standin_hardware"


@dataclass
class Kept:
    packages: dict = field(default_factory=dict)
    # Those of scenes.yaml, the only ones that the API shows.
    editor_scenes: list = field(default_factory=list)
    blueprints: dict = field(default_factory=dict)
    macros: dict = field(default_factory=dict)
    customize: dict = field(default_factory=dict)
    # What the configuration says of entities that it cannot bring along, by entity id.
    declared: dict = field(default_factory=dict)

    @property
    def definitions(self):
        return [self.packages, self.editor_scenes, self.blueprints]

    def declare(self, domain, name, platform, item):
        if domain not in HARDWARE or not name or not isinstance(item, dict):
            return
        entity_id = item.get("default_entity_id") or f"{domain}.{slug(item.get('object_id') or name)}"
        self.declared[entity_id] = {
            "platform": platform,
            "name": str(item.get("friendly_name") or item.get("name") or name),
            "device_class": item.get("device_class"),
        }


def sort_platforms(kept, domain, items):
    """Returns the groups among `light: [{platform: …}]` and the like, and declares the rest."""
    if domain in ("notify", "tts"):
        return []
    for item in items:
        if item["platform"] == "template":  # The old form, which Home Assistant no longer loads.
            for table in item.values():
                for object_id, body in mapping(table).items():
                    kept.declare(domain, object_id, "template", body)
        elif item["platform"] != "group":
            kept.declare(domain, item.get("name"), item["platform"], item)
    return [item for item in items if item["platform"] == "group"]


def sort_section(kept, domain, section):
    """Returns the part of one integration's section that is kept."""
    if domain in RUNS_ANYWHERE:
        return section
    if domain in HARDWARE:
        return sort_platforms(kept, domain, [item for item in mappings_in(section) if "platform" in item])
    if domain in ("mqtt", "command_line"):
        for block in mappings_in(section):
            for entity_domain, items in block.items():
                for item in mappings_in(items):
                    kept.declare(entity_domain, item.get("name"), domain, item)
    return None


def calm_template(block):
    block.pop("image", None)  # It would fetch a URL.
    # With no restored state, a sensor that follows every change fails, and so sets itself off for ever.
    for trigger in mappings_in(block.get("trigger", block.get("triggers"))):
        if trigger.get("event_type") == "state_changed" and "event_data" not in trigger:
            trigger["event_type"] = NEVER_FIRED


def select_kept(source):
    top = source.load("configuration.yaml")
    if not isinstance(top, dict):
        raise SourceError("Its configuration.yaml is empty, or is not YAML.")
    kept = Kept()
    editor_scenes = source.load("scenes.yaml") if "scenes.yaml" in source.files else None
    for name, package in [("top", top), *mapping(mapping(top.get("homeassistant")).get("packages")).items()]:
        kept.customize |= mapping(mapping(mapping(package).get("homeassistant")).get("customize"))
        for key, section in mapping(package).items():
            domain = str(key).split(" ")[0]  # As in `automation manual:`.
            part = sort_section(kept, domain, section)
            if domain == "scene" and part and part == editor_scenes:
                kept.editor_scenes = part
            elif part:
                kept.packages[f"{slug(name)}_{len(kept.packages)}"] = {domain: part}
            for block in mappings_in(part) if domain == "template" else []:
                calm_template(block)

    text = yaml.safe_dump(kept.packages, sort_keys=False, allow_unicode=True, width=10**6)
    for name in source.files:
        if (found := re.fullmatch(r"blueprints/(?:automation|script|template)/(.*\.ya?ml)", name)) and found[1] in text:
            kept.blueprints[name] = source.load(name)
        elif re.fullmatch(r"custom_templates/.*\.jinja", name):
            kept.macros[name] = source.read(name) or ""
    return kept
