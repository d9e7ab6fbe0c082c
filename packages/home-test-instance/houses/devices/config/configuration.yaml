# Nothing but stand-ins, shaped as real integrations present their devices and named by owners in many languages.
homeassistant:
  name: Devices House
  time_zone: UTC

scene:
automation:
script:
