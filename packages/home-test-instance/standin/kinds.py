"""How a stand-in of each domain behaves: it changes its own state, and does nothing else."""

from collections.abc import Callable
from dataclasses import dataclass

from homeassistant.components import (
    alarm_control_panel as alarm,
    button,
    calendar,
    climate,
    cover,
    fan,
    light,
    lock,
    media_player,
    number,
    scene,
    select,
    switch,
    text,
    valve,
)
from homeassistant.helpers.entity import Entity


@dataclass
class Kind:
    base: type
    # Each is set as `_attr_<name>`.
    initial: dict
    # Each is defined as `async_<name>`.
    methods: dict
    # The attributes that put it in a given state.
    showing: Callable[[str], dict] = lambda state: {"state": state}


def sets(**values):
    """A method that stores these attributes. A value that is a function is given the method's arguments."""

    async def method(self, *args, **kwargs):
        for name, value in values.items():
            setattr(self, f"_attr_{name}", value(*args, **kwargs) if callable(value) else value)
        self.async_write_ha_state()

    return method


def argument(*args, **kwargs):
    return [*args, *kwargs.values()][0]


def every(features):
    return features(sum(feature.value for feature in features))


def idle(*names):
    return {name: sets() for name in names}


class EmptyCalendar(calendar.CalendarEntity):
    event = None

    async def async_get_events(self, *_):
        return []


def shows_on(state):
    return {"is_on": state == "on"}


Alarm = alarm.AlarmControlPanelState
Climate = climate.ClimateEntityFeature
Cover = cover.CoverEntityFeature
Fan = fan.FanEntityFeature
ON_OFF = {"turn_on": sets(is_on=True), "turn_off": sets(is_on=False)}

OPERABLE = {
    "alarm_control_panel": Kind(
        alarm.AlarmControlPanelEntity,
        {
            "alarm_state": Alarm.ARMED_HOME,
            "code_arm_required": False,
            "supported_features": every(alarm.AlarmControlPanelEntityFeature),
        },
        {
            "alarm_disarm": sets(alarm_state=Alarm.DISARMED),
            "alarm_trigger": sets(alarm_state=Alarm.TRIGGERED),
            **{
                f"alarm_arm_{mode}": sets(alarm_state=Alarm(f"armed_{mode}"))
                for mode in ("home", "away", "night", "vacation", "custom_bypass")
            },
        },
        lambda state: {"alarm_state": Alarm(state)},
    ),
    "button": Kind(button.ButtonEntity, {}, idle("press")),
    "calendar": Kind(EmptyCalendar, {}, {}),
    "climate": Kind(
        climate.ClimateEntity,
        {
            "hvac_mode": climate.HVACMode.HEAT,
            "hvac_modes": list(climate.HVACMode),
            "temperature_unit": "°C",
            "target_temperature": 20,
            "current_temperature": 20,
            # Leaves room for a house that thinks in Fahrenheit.
            "max_temp": 95,
            "supported_features": Climate.TARGET_TEMPERATURE | Climate.TURN_ON | Climate.TURN_OFF,
        },
        {
            "set_hvac_mode": sets(hvac_mode=argument),
            "set_temperature": sets(target_temperature=lambda **data: data.get("temperature")),
        },
        lambda state: {"hvac_mode": climate.HVACMode(state)},
    ),
    "cover": Kind(
        cover.CoverEntity,
        {
            "is_closed": True,
            "current_cover_position": 0,
            "supported_features": Cover.OPEN | Cover.CLOSE | Cover.SET_POSITION | Cover.STOP,
        },
        {
            "open_cover": sets(is_closed=False, current_cover_position=100),
            "close_cover": sets(is_closed=True, current_cover_position=0),
            "set_cover_position": sets(
                is_closed=lambda position, **_: position == 0,
                current_cover_position=lambda position, **_: position,
            ),
            **idle("stop_cover"),
        },
        lambda state: {
            "is_closed": {"closed": True, "open": False}.get(state),
            "current_cover_position": {"closed": 0, "open": 100}.get(state),
        },
    ),
    "fan": Kind(
        fan.FanEntity,
        {"percentage": 0, "supported_features": Fan.SET_SPEED | Fan.TURN_ON | Fan.TURN_OFF},
        {"turn_on": sets(percentage=100), "turn_off": sets(percentage=0), "set_percentage": sets(percentage=argument)},
        lambda state: {"percentage": 100 if state == "on" else 0},
    ),
    "light": Kind(
        light.LightEntity,
        {
            "is_on": False,
            "supported_color_modes": {light.ColorMode.HS},
            "color_mode": light.ColorMode.HS,
            "supported_features": every(light.LightEntityFeature),
        },
        {**ON_OFF, "turn_on": sets(is_on=True, brightness=lambda brightness=255, **_: brightness)},
        shows_on,
    ),
    "lock": Kind(
        lock.LockEntity,
        {"is_locked": True, "supported_features": lock.LockEntityFeature.OPEN},
        {"lock": sets(is_locked=True), "unlock": sets(is_locked=False), "open": sets(is_locked=False)},
        lambda state: {"is_locked": {"locked": True, "unlocked": False}.get(state)},
    ),
    "media_player": Kind(
        media_player.MediaPlayerEntity,
        {"state": "off", "volume_level": 0.3, "supported_features": every(media_player.MediaPlayerEntityFeature)},
        {
            "turn_on": sets(state="on"),
            "turn_off": sets(state="off"),
            "play_media": sets(state="playing"),
            "media_play": sets(state="playing"),
            "media_pause": sets(state="paused"),
            "media_stop": sets(state="idle"),
            "set_volume_level": sets(volume_level=argument),
            "mute_volume": sets(is_volume_muted=argument),
            "select_source": sets(source=argument),
            **idle("join_players", "unjoin_player", "set_shuffle", "set_repeat", "select_sound_mode"),
            **idle("media_next_track", "media_previous_track", "clear_playlist"),
        },
    ),
    "number": Kind(
        number.NumberEntity,
        {"native_value": 1, "native_max_value": 100_000},
        {"set_native_value": sets(native_value=argument)},
        lambda state: {"native_value": float(state)},
    ),
    "scene": Kind(scene.Scene, {}, idle("activate")),
    "select": Kind(
        select.SelectEntity,
        {"current_option": None, "options": ["One", "Two"]},
        {"select_option": sets(current_option=argument)},
        lambda state: {"current_option": state},
    ),
    "switch": Kind(switch.SwitchEntity, {"is_on": False}, ON_OFF, shows_on),
    "text": Kind(
        text.TextEntity,
        {"native_value": ""},
        {"set_value": sets(native_value=argument)},
        lambda state: {"native_value": state},
    ),
    "valve": Kind(
        valve.ValveEntity,
        {
            "is_closed": True,
            "reports_position": False,
            "supported_features": valve.ValveEntityFeature.OPEN | valve.ValveEntityFeature.CLOSE,
        },
        {"open_valve": sets(is_closed=False), "close_valve": sets(is_closed=True)},
        lambda state: {"is_closed": {"closed": True, "open": False}.get(state)},
    ),
}

STILL_STATES = {
    "20": ["sensor"],
    "0": ["todo", "zone"],
    "docked": ["lawn_mower", "vacuum"],
    "home": ["device_tracker", "person"],
    "idle": ["assist_satellite", "camera"],
    "off": ["binary_sensor", "group", "humidifier", "remote", "schedule", "siren", "update", "water_heater"],
    "sunny": ["weather"],
    "unknown": ["ai_task", "conversation", "date", "datetime", "event", "image", "notify", "time", "tts"],
}

# These only hold a state.
STILL = {domain: Kind(Entity, {"state": state}, {}) for state, domains in STILL_STATES.items() for domain in domains}
