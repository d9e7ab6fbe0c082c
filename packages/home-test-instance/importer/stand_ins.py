"""Guesses at the entities that a configuration mentions and does not define."""

import re

from kept import HARDWARE, HELPERS
from mentions import COMPONENTS, described_services
from values import mapping

VALID_ID = re.compile(r"\w+\.[a-z0-9]+(_[a-z0-9]+)*")

# The first pattern that an object id matches gives its class.
CLASSES = {
    "cover": {"garage": "garage", "gate|portail": "gate", "rideau|curtain": "curtain", "": "shutter"},
    "binary_sensor": {
        "motion|mouvement|bewegung": "motion",
        "occupancy|presence": "occupancy",
        "window|fenetre|fenster": "window",
        "door|porte|tur|contact": "door",
        "smoke|rauch|fumee": "smoke",
        "leak|flood": "moisture",
    },
    "sensor": {
        "temp": "temperature",
        "humid": "humidity",
        "battery": "battery",
        "power": "power",
        "lux|illumin": "illuminance",
    },
}
UNITS = {"temperature": "°C", "humidity": "%", "battery": "%", "power": "W", "illuminance": "lx"}

HELPER_SETTINGS = {
    "input_number": {"min": 0, "max": 100, "initial": 20},
    "input_text": {"max": 255},
    "input_datetime": {"has_date": True, "has_time": True},
    "timer": {"duration": 600},
}


def title_of(entity_id):
    return entity_id.split(".")[1].replace("_", " ").title()


def options_of(entity_id, mentions):
    """At least two, so that there is another to choose."""
    used = list(dict.fromkeys(mentions.options.get(entity_id, [])))
    return used + ["Other", "Another"][: max(0, 2 - len(used))]


def helpers_made_in_the_ui(kept, mentions):
    """A package of real helpers, for those that the owner's YAML lacks."""
    package = {}
    for entity_id in sorted(mentions.entities):
        domain, object_id = entity_id.split(".")
        if domain in HELPERS and not any(object_id in mapping(it.get(domain)) for it in kept.packages.values()):
            options = {"options": options_of(entity_id, mentions)} if domain == "input_select" else {}
            helper = {"name": title_of(entity_id), **HELPER_SETTINGS.get(domain, {}), **options}
            package.setdefault(domain, {})[object_id] = helper
    return package


def plan_entity(entity_id, declared, mentions):
    domain, object_id = entity_id.split(".")
    guessed = next((kind for words, kind in CLASSES.get(domain, {}).items() if re.search(words, object_id)), None)
    entry = {"name": title_of(entity_id), "device_class": guessed}
    entry |= {key: value for key, value in declared.items() if value and "{" not in str(value)}
    if entry.get("device") not in mentions.devices:
        entry.pop("device", None)
    if domain == "number":  # Its class would call for a matching unit.
        entry["device_class"] = None
    if domain == "select":
        entry["options"] = options_of(entity_id, mentions)
    if domain == "sensor":  # A device trigger only takes a sensor that has a unit.
        entry["unit"] = UNITS.get(entry["device_class"], "x" if "device" in entry else None)
    return {key: value for key, value in entry.items() if value is not None}


def describe_service(source, name):
    """Home Assistant finds the descriptions of its own integrations by itself."""
    domain, service = name.split(".")
    return None if (COMPONENTS / domain).exists() else mapping(described_services(source, domain).get(service)) or None


def plan_stand_ins(source, kept, mentions):
    """The content of standins.yaml."""
    domains = {*HARDWARE, "scene", "group", "schedule"}
    return {
        "devices": {device: {"name": f"Device {device[:6]}"} for device in sorted(mentions.devices)},
        "entities": {
            entity_id: plan_entity(entity_id, kept.declared.get(entity_id, {}), mentions)
            for entity_id in sorted(mentions.entities | kept.declared.keys())
            if VALID_ID.fullmatch(entity_id) and entity_id.split(".")[0] in domains
        },
        "services": {name: describe_service(source, name) for name in sorted(mentions.services)},
        "areas": sorted(mentions.areas),
    }
