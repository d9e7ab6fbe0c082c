from homeassistant.config_entries import ConfigFlow


class StandInFlow(ConfigFlow, domain="standin"):
    """Exists because a device must belong to a config entry."""

    async def async_step_import(self, _):
        return self.async_create_entry(title="Stand-ins", data={})
