# A house as people really write one: shared notifiers, computed ids, macros, old syntax beside new, and dead ends.
homeassistant:
  name: Lived-in House
  time_zone: UTC
  unit_system: metric
  packages: !include_dir_named packages

scene: !include scenes.yaml
automation:
script:
webhook:
