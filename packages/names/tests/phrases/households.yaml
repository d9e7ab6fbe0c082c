# Households and phrases, all model-written and model-labelled. Each key under `macros` is a macro's name, with the
# phrases that should run it. `Name @ Room` files it under a room. `nothing` lists phrases that must run no macro.
- macros:
    Bedtime:
      [
        good night,
        Goodnight!,
        time for bed,
        "I'm going to bed",
        god night,
        bedtme,
        gute Nacht,
        bonne nuit,
        buenas noches,
        welterusten,
        buonanotte,
        boa noite,
        run the bedtime scene please,
        off to bed,
        bed time,
      ]
    Movie Time:
      [
        movie night,
        "let's watch a film",
        moive time,
        cinema,
        Kinoabend,
        soirée cinéma,
        noche de cine,
        turn on movie mode,
        movie lights,
      ]
    Away Mode: ["I'm leaving", goodbye, leaving the house, heading out, je pars, me voy, ich verlasse das Haus]
    Welcome Home: ["I'm home", welcome]
    Homecoming: [run homecoming]
    Guests: [guest mode, we have visitors, Gästemodus]
    Good Morning: [wake up, morning, "I'm up", guten Morgen, bonjour, buenos días, good mornign]
    Let The Cat Out: [let the cat out please, cat out]
    Breakfast: [breakfast time, brekfast, Frühstück]
    Coffee: [make coffee, make me a coffee, cofee]
    Lock Up: [lock up the house, lock everything]
    Wind Down: [time to relax, wind down please]
    Dinner Bell: [the dinner bell]
    Reading Reminder: []
    Flip Lamp: [flip the lamp]
  nothing:
    [
      "don't run bedtime",
      not bedtime,
      no movie,
      stop the movie,
      turn off movie mode,
      movie of,
      is bedtime on,
      "what's for dinner",
      dinner,
      reading,
      order a pizza,
      unlock,
      unlock the house,
      let the cat in,
      leave the lights on,
      make the bed,
      bedtime tomorrow,
      bedtime in 10 minutes,
      night light,
      "I can't sleep",
      lights,
      "on",
      please,
      scene.bedtim,
      nicht schlafen,
      pas de film,
      movie and bedtime,
      cat,
      xyzzy plugh,
      "",
      "   ",
      "!!!",
      make tea,
      home improvement,
      move,
    ]
- rooms: [Kitchen, Bedroom, Living Room, Den]
  macros:
    Routine - Good Night: [good night, bedtime, going to sleep]
    "Scene: Dinner": [dinner, "dinner's ready", supper time, time to eat]
    Arriving: ["we're back", ich bin zuhause, je suis rentré, ya estoy en casa, ik ben thuis, sono a casa, cheguei]
    All On: [everything on, turn everything on, turn on everything, alles an]
    All Off: [everything off, switch everything off, run all off, alles aus, apaga todo]
    Kitchen Bright: [bright kitchen, kitchen brigth, make the kitchen bright]
    Bedroom Bright: [bright in the bedroom]
    Relax @ Den: [relax in the den, den relax]
    Relax @ Living Room: [relax in the living room, lounge relax]
    Party On: [start the party]
    Party Off: [end the party, stop party, "party's over"]
    Kitchen Lights Off: [turn off the kitchen lights]
    Preset 1: [preset one]
    Preset 2: [run preset 2]
    Wake Mario: [wake up Mario]
    Water The Plants: [water plants, watering the plant]
    01 - Reading: [reading, time to read, read a book]
  nothing:
    [
      party,
      bright,
      relax,
      all,
      everything,
      lights off,
      "off",
      preset 3,
      preset,
      wake Maria,
      office bright,
      kitchen,
      kitchen lights on,
      all on all off,
      relax in the kitchen,
      "don't turn everything off",
      everything off except the kitchen,
      everything off in the bedroom,
      part,
      read the news,
    ]
- rooms: [Küche, Wohnzimmer, Büro]
  macros:
    Gute Nacht: [ich gehe ins Bett, Schlafenszeit, wir gehen jetzt schlafen, good night, gute nahct]
    Aufstehen: [guten Morgen, ich bin wach, aufstehn]
    Filmabend: [Kino, lass uns einen Film schauen, Kinomodus, movie night]
    Haus verlassen: [tschüss, ich bin dann mal weg, wir gehen aus dem Haus]
    Leselicht: [lesen, ich möchte lesen]
    Alles aus: [mach alles aus, alles ausschalten]
    Alles an: [alles einschalten]
    Rollläden hoch: [Rollladen hoch, Rollos hoch]
    Rollläden runter: [Rollos runter]
    Poolmodus: [pool]
  nothing: [kein Film, Film aus, Rollläden, nicht aufstehen, Licht aus, morgen Kino, ist Filmabend an]
- macros:
    Спокойной ночи: [спокойной ночи, спокойной ночи please]
    おやすみ: [おやすみ]
    🎄: [🎄]
    Do Not Disturb: [do not disturb, "don't disturb"]
    Coucher: ["je vais me coucher", "on va dormir", "c'est l'heure d'aller au lit"]
    Dîner: ["le dîner est prêt", à table]
  nothing: [disturb, доброе утро, ne pas lancer coucher, 🎃]
