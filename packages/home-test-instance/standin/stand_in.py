"""Makes one stand-in from its entry in standins.yaml."""

from homeassistant.const import EntityCategory

from .kinds import OPERABLE, STILL

# What an entity passes for when its entry names no platform.
USUAL_PLATFORMS = {
    "device_tracker": "mobile_app",
    "light": "hue",
    "lock": "zwave_js",
    "media_player": "sonos",
    "scene": "hue",
    "switch": "shelly",
    **{domain: domain for domain in ("group", "person", "schedule", "zone")},
}

ZONE = {"latitude": 1, "longitude": 1, "radius": 100, "passive": False, "persons": []}


def platform_of(domain, entry):
    return entry.get("platform") or USUAL_PLATFORMS.get(domain, "zha")


def make_stand_in(entity_id, entry):
    domain, object_id = entity_id.split(".")
    kind = OPERABLE.get(domain) or STILL[domain]
    features = kind.initial.get("supported_features", 0)
    given = {
        "name": entry.get("name", object_id.replace("_", " ").title()),
        "unique_id": entry.get("unique_id", f"standin.{entity_id}"),
        "device_class": entry.get("device_class"),
        "translation_key": entry.get("translation_key"),
        "entity_category": EntityCategory(entry["category"]) if "category" in entry else None,
        "assumed_state": entry.get("assumed_state"),
        "supported_features": type(features)(entry["supported_features"]) if "supported_features" in entry else None,
        "extra_state_attributes": entry.get("attributes", ZONE if domain == "zone" else None),
        "unit_of_measurement": entry.get("unit"),
        "options": entry.get("options"),
    }
    attributes = {
        "should_poll": False,
        **kind.initial,
        **{name: value for name, value in given.items() if value is not None},
        **(kind.showing(entry["state"]) if "state" in entry else {}),
    }
    methods = {f"async_{name}": method for name, method in kind.methods.items()}
    # Through the base's own metaclass, which is what makes `_attr_` values take effect.
    stand_in = type(kind.base)("StandIn", (kind.base,), methods)()
    stand_in.entity_id = entity_id
    for name, value in attributes.items():
        setattr(stand_in, f"_attr_{name}", value)
    return stand_in
