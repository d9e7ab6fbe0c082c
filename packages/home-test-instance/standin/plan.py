"""The format of standins.yaml."""

import voluptuous as vol

DEVICE = {"name": str, "manufacturer": str, "model": str, "model_id": str}

ENTITY = {
    "name": str,
    # Only a label in the registry: that integration is never loaded.
    "platform": str,
    # A key of `devices`.
    "device": str,
    "device_class": vol.Any(str, None),
    "translation_key": str,
    "unique_id": str,
    "category": vol.In(["config", "diagnostic"]),
    "state": str,
    "assumed_state": bool,
    "supported_features": int,
    "attributes": dict,
    "unit": str,
    "options": [str],
    # The registry id that a configuration from another house knows it by.
    "known_as": [str],
}

PLAN = vol.Schema(
    {
        vol.Optional("devices", default={}): {str: vol.Any(DEVICE, None)},
        vol.Optional("entities", default={}): {str: vol.Any(ENTITY, None)},
        # Each may have a description, as in an integration's services.yaml.
        vol.Optional("services", default={}): {str: vol.Any(dict, None)},
        # An entity that can be operated goes in the longest of these areas that its id holds.
        vol.Optional("areas", default=[]): [str],
    }
)
