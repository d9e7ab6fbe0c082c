# In the form of households.yaml, with names as people file them. A label that ends in "(notice)" only sends a notice.
# Model-written and model-labelled.
- rooms: [Kitchen, Garage, Upstairs, Downstairs]
  macros:
    Den ALL Lights Off: [turn off the den lights, den lights off, all den lights off]
    Den Lights On - Overhead: [turn on the den lights, den overhead lights on]
    Rosa ALL Lights Off: ["turn off Rosa's lights"]
    Rosa Lights On - Just Ceiling: ["turn on Rosa's lights", "turn on Rosa's ceiling light"]
    Sprinkler Stop Watering: [stop watering, stop the watering]
    Sprinkler Pause Watering 45 Minutes: [pause watering, pause the watering for 45 minutes]
    Sprinkler Resume Watering: [resume watering]
    Wallbox Start Charging: [start charging]
    Wallbox Stop Charging: [stop charging]
    Fading Lights: [fade the lights, fade lights]
    Mopping Kitchen: [mop the kitchen]
    Dimming Lamps: [dim the lamps, dim lamps]
    Mowing: [mow, start mowing]
    Pool Heating Off: [turn off the pool heating]
    Pond Stop Cooling: [stop cooling the pond]
    Aquarium Turn Off Lights: [turn off the aquarium lights]
    Close Garage Door If Clear: [close the garage door]
    Set Upstairs Temperature Based on Weather: [set the upstairs temperature]
    autumn_leaf_colors: [autumn leaf colours, autumn leaf lights]
    Halloween Bulbs: [halloween lights]
    FeedTheFish: [feed the fish, please feed fish]
    Car Lock Doors: [lock the car doors]
    Heater On - Greenhouse: [turn on the greenhouse heater]
    Kiln Start Cleaning: [start cleaning the kiln]
    Sleepover: [start the sleepover]
    Kitchen Downlights: [turn on the kitchen downlights]
    Router - Reboot: [reboot the router]
    Dishwasher Started (notice): [dishwasher started]
    Oven On (notice): [oven on]
    Notify Hot Tub Pump On: []
    Announce Dinner (notice): [announce dinner, please announce dinner]
    Morning Briefing (notice): [start the morning briefing]
  nothing:
    [
      turn off the lights,
      turn on the lights,
      all lights off,
      turn off the heating,
      stop cooling,
      start watering,
      pause watering for 10 minutes,
      stop,
      stop the music,
      charging,
      turn on the den floor lamp,
      "turn off Sam's lights",
      open the garage door,
      turn on the router,
      lock the doors,
      stop sleep,
      kitchen lights down,
      turn on the heater,
      start the kiln,
      turn on the oven,
      turn the oven on,
      start the dishwasher,
      turn on the hot tub pump,
    ]
- rooms: [Salon, Cuisine]
  macros:
    Four allumé (notice): [four allumé]
    Porte ouverte (notice): []
    Lave-linge terminé (notice): []
    Robot Arrêter nettoyage: [arrête le nettoyage]
    Ventilateur allumé: [allume le ventilateur]
  nothing: [allume le four, allumer le four, arrête le lave-linge]
- rooms: [Küche, Flur]
  macros:
    Alle Lichter aus: [mach den lichter aus, schalte alle Lichter aus]
    Den Garten bewässern: [Garten bewässern, bewässern den Garten]
    Herd an (notice): []
  nothing: [mach den Herd an, Herd einschalten]
- rooms: [Den, Attic]
  macros:
    Den Lights On - Overhead: [turn on the den overhead lights]
    Den Lights On - Reading: [den reading lights]
    Den ALL Lights Off: [turn off the den lights]
    Attic Lights Off - Except Stairs: []
    Fan On - Bedroom: [turn on the bedroom fan]
  nothing: [turn on the den lights, turn off the lights, turn off the attic lights]
