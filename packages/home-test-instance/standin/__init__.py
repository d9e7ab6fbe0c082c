"""Stand-ins for hardware: the devices, entities and services that standins.yaml lists.

`standin.populate` makes them, once Home Assistant has started. Whatever the house has by then keeps its place.
"""

import logging
from datetime import timedelta

from homeassistant.core import SupportsResponse
from homeassistant.helpers import area_registry, device_registry, entity_registry
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.helpers.service import async_set_service_schema
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import load_yaml

from .kinds import OPERABLE, STILL
from .plan import PLAN
from .stand_in import make_stand_in, platform_of

# The other still domains would call methods that their stand-ins lack.
KEEP_THEIR_SERVICES = {"group", "person", "schedule", "zone"}


def domain_of(name):
    return name.split(".")[0]


def silence(hass, domain, service):
    async def do_nothing(call):
        return {} if call.return_response else None

    hass.services.async_register(domain, service, do_nothing, supports_response=SupportsResponse.OPTIONAL)


async def add_devices(hass, devices):
    """Returns the id that each key was given."""
    entry = (await hass.config_entries.flow.async_init("standin", context={"source": "import"}))["result"]
    registry = device_registry.async_get(hass)
    return {
        key: registry.async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={("standin", key)}, **{"name": key, **(device or {})}
        ).id
        for key, device in devices.items()
    }


async def add_entities(hass, entities, device_ids):
    registry = entity_registry.async_get(hass)
    platforms = {}
    for entity_id, entry in entities.items():
        if hass.states.get(entity_id) or registry.async_get(entity_id):
            continue
        domain = domain_of(entity_id)
        name = platform_of(domain, entry)
        if (domain, name) not in platforms:
            platforms[domain, name] = EntityPlatform(
                hass=hass,
                logger=logging.getLogger(__name__),
                domain=domain,
                platform_name=name,
                platform=None,
                scan_interval=timedelta(days=1),
                entity_namespace=None,
            )
        await platforms[domain, name].async_add_entities([make_stand_in(entity_id, entry)])
        if "device" in entry and registry.async_get(entity_id):
            registry.async_update_entity(entity_id, device_id=device_ids[entry["device"]])


def add_areas(hass, names):
    areas, entities = area_registry.async_get(hass), entity_registry.async_get(hass)
    area_ids = [
        (areas.async_get_area(name) or areas.async_get_area_by_name(name) or areas.async_create(name)).id
        for name in names
    ]
    for entity_id in list(entities.entities):
        area_id = max((area_id for area_id in area_ids if area_id in entity_id), key=len, default=None)
        if area_id and domain_of(entity_id) in OPERABLE:
            entities.async_update_entity(entity_id, area_id=area_id)


def add_services(hass, services):
    for domain in STILL.keys() - KEEP_THEIR_SERVICES:
        for service in list(hass.services.async_services_for_domain(domain)):
            silence(hass, domain, service)
    for name, description in services.items():
        domain, service = name.split(".")
        if not hass.services.has_service(domain, service):
            silence(hass, domain, service)
            if description:
                async_set_service_schema(hass, domain, service, description)


async def populate(hass):
    """Returns the registry id behind each key of `devices`, and behind each `known_as`."""
    plan = PLAN(await hass.async_add_executor_job(load_yaml, hass.config.path("standins.yaml")))
    entities = {entity_id: entry or {} for entity_id, entry in plan["entities"].items()}
    for domain in {*OPERABLE, *map(domain_of, entities), *(STILL.keys() & map(domain_of, plan["services"]))}:
        await async_setup_component(hass, domain, {})
    ids = await add_devices(hass, plan["devices"])
    await add_entities(hass, entities, ids)
    add_areas(hass, plan["areas"])
    add_services(hass, plan["services"])
    for entity_id, entry in entities.items():
        if registered := entity_registry.async_get(hass).async_get(entity_id):
            ids |= dict.fromkeys(entry.get("known_as", []), registered.id)
    return ids


async def async_setup_entry(hass, entry):
    return True


async def async_setup(hass, config):
    async def on_populate(_):
        return await populate(hass)

    # A borrowed routine must not end the house that is being measured.
    silence(hass, "homeassistant", "restart")
    silence(hass, "homeassistant", "stop")
    hass.services.async_register("standin", "populate", on_populate, supports_response=SupportsResponse.ONLY)
    return True
