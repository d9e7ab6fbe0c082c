- id: ROOM_bright
  name: ROOM_TITLE bright
  entities:
    light.ROOM_ceiling: { state: "on", brightness: 255 }
    light.ROOM_lamp: { state: "on", brightness: 200 }
- id: ROOM_cosy
  name: ROOM_TITLE cosy
  entities:
    light.ROOM_ceiling: "off"
    light.ROOM_lamp: { state: "on", brightness: 70 }
    cover.ROOM_blind: closed
