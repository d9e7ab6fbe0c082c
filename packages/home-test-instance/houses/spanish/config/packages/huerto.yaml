# Defined in a package, so that the editor's API knows nothing of them, and with no ids.
scene:
  - name: Cosecha
    entities: { lock.patio: unlocked }
script:
  regar:
    sequence: [{ action: valve.open_valve, target: { entity_id: valve.gas } }]
automation:
  - alias: Vendimia
    triggers: { trigger: state, entity_id: input_boolean.vendimia, to: "on" }
    actions: { action: cover.open_cover, entity_id: cover.porton }
