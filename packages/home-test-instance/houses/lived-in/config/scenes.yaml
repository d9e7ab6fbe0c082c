- id: film
  name: Film
  entities:
    light.lounge_lights: "off"
    cover.lounge_blind: closed
    media_player.television: "on"
- id: garden_party
  name: Garden party
  entities:
    light.terrace: "on"
    lock.back_door: unlocked
