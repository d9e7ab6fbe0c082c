"""Rewrites the triggers, conditions and steps that only load beside their integration."""

import re

from kept import NEVER_FIRED
from values import Input, every, slug

# Their device triggers and actions work on any entity of the domain, so on a stand-in too.
BY_ENTITY = (
    "light switch fan cover lock alarm_control_panel sensor binary_sensor climate button select number media_player "
    "device_tracker"
).split()
INTEGRATION_TRIGGER = re.compile(r"mqtt$|geo_location$|(zwave_js|knx|webostv|samsungtv)\.")
CLASS_BY_TYPE = {
    **dict.fromkeys(("opened", "not_opened", "is_open", "is_not_open"), "door"),
    **dict.fromkeys(("motion", "no_motion"), "motion"),
    **dict.fromkeys(("occupied", "not_occupied"), "occupancy"),
}


def trigger_kind(node):
    return node.get("trigger", node.get("platform"))


def is_device_automation(node):
    typed = isinstance(node.get("device_id"), str) and isinstance(node.get("domain"), str) and "type" in node
    return typed or trigger_kind(node) == "device" or {"device_id", "domain", "message"} <= node.keys()


def declare_entity_of(node, declared):
    """The editor names the entity by its registry id, so its entity id has to be made up."""
    domain, reference = node["domain"], str(node["entity_id"])
    entry = declared.setdefault(reference if "." in reference else f"{domain}.device_{reference[:6]}", {})
    entry["device"] = node.get("device_id")
    if "." not in reference:
        entry["known_as"] = [reference]
    if domain == "binary_sensor":
        entry["device_class"] = CLASS_BY_TYPE.get(node.get("type"))
    if domain == "sensor":
        entry["device_class"] = str(node.get("type")).removeprefix("is_").removesuffix("_level")


def inert(node):
    """A trigger that nothing fires, a condition that cannot be foreseen, or a call to a stand-in's service."""
    common = {key: node[key] for key in ("id", "alias", "enabled", "variables") if key in node}
    if trigger_kind(node):
        return {**common, "trigger": "event", "event_type": NEVER_FIRED}
    if node.get("condition") == "device":
        return {"condition": "template", "value_template": "{{ now().year > 2000 }}"}
    if node["domain"] == "mobile_app":
        data = {key: node[key] for key in ("message", "title", "data") if key in node}
        return {**common, "action": "notify.mobile_app_phone", "data": data}
    return {**common, "action": f"{node['domain']}.{slug(node.get('type'))}"}


def replace_hardware(definitions, declared):
    """Changes the definitions in place, and adds to `declared`."""
    for node in every(dict, definitions):
        if isinstance(node.get("selector"), dict):  # Merging a package drops an empty mapping.
            node["selector"] = {kind: options or None for kind, options in node["selector"].items()}
        kind = trigger_kind(node)
        if is_device_automation(node) and node.get("domain") in BY_ENTITY and "entity_id" in node:
            if not isinstance(node["entity_id"], Input):
                declare_entity_of(node, declared)
        elif is_device_automation(node) or (isinstance(kind, str) and INTEGRATION_TRIGGER.match(kind)):
            replacement = inert(node)
            node.clear()
            node.update(replacement)
