# Switches with no actions, which stand in for real relays.
helpers:
  - {
      integration: template,
      entity_id: switch.shelly1_a4cf12,
      pages: [&switch { next_step_id: switch }, { name: Shelly1 A4CF12 }],
    }
  - { integration: template, entity_id: switch.pond_pump, pages: [*switch, { name: Pond Pump }] }
