# Loosely worded phrases, some of which the matcher misses. Model-written and model-labelled, in the form of households.yaml.
- rooms: [Lounge, Kitchen, Loft, Driveway]
  macros:
    Go To Sleep: [nighty night, "right, bed", "I think I'll go to bed now", goodnihgt, get the house ready for bed]
    Morning Routine: [good morning, "we're awake", do the morning stuff, mornig routine]
    Goodbye House: [see you later, "I'm about to leave", set away mode, everyone is leaving]
    I'm Back: [im home now, "we've just arrived", home again]
    Film Night: [time for a movie, "let's put on a movie", theatre mode, flim night]
    Tea Time: [time for tea, teatime]
    Loft Dimmed: [dim the loft, loft dim]
    Lounge Dimmed: [dim the living room]
    Start Dishwasher: [run the dishwasher, start the dishwsher]
    Stop Dishwasher: [cancel the dishwasher, dishwasher off]
    Find My Phone: [find my phone please, find phone]
    Bath Time: [run a bath, bathtime]
    Story Time: [time for a story]
  nothing:
    [
      dim,
      dim the kitchen,
      find my keys,
      "I hate movies",
      "nobody is sleeping",
      skip the morning routine,
      phone,
      did I run bedtime,
      bedtime off,
      open the loft,
      good evening,
      turn the heating up,
      "we're not leaving yet",
      night vision,
    ]
- rooms: [Family Room, Basement, Patio, Guest Room]
  macros:
    "Auto: Nighttime": [good night, night mode, time for bed]
    "Auto: Arrive": ["I just got home", "we're home", arival]
    "Auto: Depart": [leaving now, goodbye, "we're heading out"]
    Family Room - Movie: [movie in the family room, family room cinema]
    Basement - Movie: [basement movie night, watch a film in the basement]
    Supper: [dinner time, "dinner is served", "let's eat"]
    Book Nook: [book nook please, bok nook]
    Patio Party: [party on the patio, patio party mode, start a party]
    Lights 50%: [lights 50, set the lights to 50%]
    Lights 100%: [lights to 100]
    Sprinklers On: [start the sprinklers, turn the sprinkler on]
    Sprinklers Off: [stop the sprinklers, shut off sprinklers]
    Game Day: ["it's game day", gameday]
  nothing:
    [
      movie night,
      lights 75,
      lights,
      patio,
      party in the basement,
      "the party is over",
      how was dinner,
      guest room,
      "don't start the sprinklers",
      pause the movie in the basement,
      game over,
    ]
- rooms: [Wohnzimmer, Küche, Kinderzimmer, Garten]
  macros:
    Nachtmodus: [gute Nacht, wir gehen schlafen, Nachtmodus aktivieren, nachtmodsu]
    Morgenroutine: [guten Morgen, ich stehe jetzt auf, Morgen Routine starten]
    Tschüss: [ich muss los, wir sind dann weg, auf Wiedersehen]
    Willkommen daheim: [ich bin zuhause, wir sind angekommen, bin wieder zurück]
    Fernsehabend: [wir wollen fernsehen, Filmabend, Fernsehabned]
    Leseecke: [Leseecke einschalten, mach die Leseecke an]
    Kochen: [ich will kochen, Licht zum Kochen]
    Garten bewässern: [Gartenbewässerung starten, bewässere den Garten]
    Alle Lichter aus: [mach alle Lampen aus, Licht aus]
    Alle Lichter an: [schalte alle Lichter ein, alle Lampen anmachen]
  nothing:
    [
      Küche Licht aus,
      keine Lust zu kochen,
      Nachtmodus deaktivieren,
      Garten,
      wer ist zuhause,
      Bewässerung stoppen,
      Licht,
    ]
- rooms: [Séjour, Bureau, Jardin]
  macros:
    Mode Nuit: [bonne nuit, je vais au lit, passe en mode nuit]
    Bonjour maison: [je suis debout, réveille la maison, bonjuor]
    Absence: [je m'en vais, nous partons, active le mode absent]
    Arrivée: [me voilà, je viens de rentrer, nous sommes à la maison]
    Home cinéma: [soirée ciné, "j'ai envie de voir un film", mets un film]
    Repas: [à table, on mange, "c'est l'heure du dîner"]
    Coin lecture: [coin lecture stp, allume le coin lecture]
    Télétravail: [je vais travailler, mode travail]
  nothing: [je ne pars pas, fin du repas, désactive le mode nuit, "qu'est-ce qu'on mange", jardin, allume le bureau]
- rooms: [Sala, Terraza, Despacho]
  macros:
    A dormir: [buenas noches, nos vamos a la cama, quiero acostarme]
    Despertar: [buenos días, ya estoy despierto, despetar]
    Fuera de casa: [adiós, salgo de casa, ya me voy]
    Bienvenida: [ya estoy aquí, hemos llegado, estoy en casa]
    Noche de peli: [modo cine, quiero ver una película, pon una peli]
    Hora de cenar: [a cenar, prepara la cena]
    Lectura: [voy a leer un rato, luz de lectura]
    Subir persianas: [sube las persianas]
    Bajar persianas: [baja las persianas por favor]
  nothing: [persianas, no me voy, quita el modo cine, cuándo cenamos, terraza, ya hemos cenado]
- rooms: [Keuken, Tuin, Badkamer]
  macros:
    Bedtijd: [welterusten, ik ga naar bed, tijd om te slapen]
    Opstaan: [goedemorgen, we zijn wakker, opstan]
    Vertrekken: [tot straks, ik ga de deur uit, we gaan weg]
    Welkom thuis: [ik ben thuis, we zijn er weer, ik ben terug]
    Bioscoop: [film kijken, start de filmavond, bioscop]
    Diner: [avondeten, we gaan aan tafel]
    Lezen: [leeslicht aan, ik ga een boek lezen]
    Tuinverlichting aan: [doe de tuinverlichting aan, lampen in de tuin aan]
  nothing: [tuinverlichting uit, ik ga nog niet weg, stop de film, keuken, wanneer eten we]
- rooms: [Salotto, Studio, Giardino]
  macros:
    Notte: [buonanotte, vado a dormire, modalità notte]
    Sveglia: [buongiorno, siamo svegli, svelgia]
    Uscita: [esco, stiamo uscendo di casa, arrivederci]
    Bentornato: [sono a casa, siamo rientrati, eccomi]
    Cinema: [vediamo un film, serata cinema, metti un film]
    A tavola: [è pronta la cena, mangiamo]
    Leggere: [lettura, vorrei leggere un po']
  nothing: [non esco, basta cinema, spegni la sveglia, giardino, cosa mangiamo]
- rooms: [Cozinha, Escritório, Jardim]
  macros:
    Hora de dormir: [boa noite, vou para a cama, vamos dormir]
    Acordar: [bom dia, já acordei, acodrar]
    Modo ausente: [vou sair, estamos saindo de casa, até logo]
    Chegada: [cheguei, estou de volta, chegamos em casa]
    Sessão de cinema: [quero assistir um filme, hora do filme, ativar a cena cinema]
    Jantar: [hora do jantar, a janta está pronta]
    Ler: [modo leitura, luz para ler]
  nothing: [não quero sair, desligar o cinema, cozinha, o que tem para jantar, cancelar modo ausente]
- rooms: [Living Room, Kitchen, Nursery, Study, Garden]
  macros:
    Routine - Lights Out: [lights out, time for bed, "I'm off to bed", run lights out please]
    Rise and Shine: [good morning, "I just woke up", rise n shine, wake up]
    Heading Out: ["we're leaving", "bye, I'm going out", leaving the house now]
    Welcome Back: ["I'm home", we just got back, welcom back]
    Cinema: [movie night, "let's watch a film", start the cinema scene, cinmea]
    Supper: [dinner time, "dinner is ready", set the table lights for supper]
    Book Nook: [I want to read, reading time, book nook]
    Nursery Nap: [nap time in the nursery, nursery nap]
    Water the Garden: [water the garden, garden watering]
    Study Focus: [focus mode in the study, study focus]
  nothing:
    [
      "don't start the movie",
      "I'm not going to bed yet",
      order a pizza,
      "what's the weather",
      cancel dinner,
      water the kitchen,
      "is the cinema on?",
    ]
- rooms: [Lounge, Bedroom, Hall]
  macros:
    Everything On: [everything on, turn everything on, all on]
    Everything Off: [switch everything off, all off, turn it all off]
    Lounge Cosy: [make the lounge cosy, cozy lounge]
    Bedroom Cosy: [cosy bedroom, make the bedroom cozy]
    Holiday Mode: [vacation mode, "we're going on holiday", holliday mode]
    Guest Mode On: [turn on guest mode, enable guest mode]
    Guest Mode Off: [disable guest mode, guest mode off]
    Party!: [party time, start the party]
  nothing: [cosy, everything, guest mode, stop the party, good night, hall cosy]
- rooms: [Wohnzimmer, Küche, Schlafzimmer, Büro]
  macros:
    Szene - Schlafenszeit: [gute Nacht, ich gehe schlafen, ab ins Bett, schlafenzeit, good night]
    Aufwachen: [guten Morgen, ich bin wach, Zeit zum Aufstehen]
    Haus verlassen: [ich gehe jetzt, wir sind dann weg, tschüss, wir verlassen das Haus]
    Heimkommen: [ich bin wieder da, wir sind zu Hause, bin daheim]
    Kinoabend: [Filmabend, wir wollen einen Film schauen, bitte Kino starten]
    Abendbrot: [Abendessen, das Essen ist fertig]
    Leselicht: [ich möchte lesen, Licht zum Lesen]
    Büro hell: [mach das Buero hell, buro hell]
    Küche hell: [Küche bitte hell]
    Rollläden runter: [Rolladen runter, fahr die Rollläden herunter]
    Rollläden hoch: [mach die Rollläden hoch]
  nothing: [hell, Rollläden, kein Kinoabend, ich gehe noch nicht schlafen, wie spät ist es, Schlafzimmer hell]
- rooms: [Salon, Cuisine, Chambre, Entrée]
  macros:
    Scène - Dodo: [bonne nuit, je vais me coucher, au lit, "c'est l'heure de dormir"]
    Réveil en douceur: [reveil en douceur, bonjour, je me lève, je suis réveillé]
    Départ maison: [je pars, on s'en va, je quitte la maison, au revoir]
    Retour maison: [je suis rentré, on est de retour, "j'arrive à la maison"]
    Soirée ciné: [on regarde un film, mode cinéma, soiree cine stp]
    Repas: [à table, on va dîner, "c'est l'heure du repas"]
    Lecture: [je veux lire, lance la lecture]
    Tout éteindre: [éteins tout, eteindre tout]
    Tout allumer: [allume tout]
  nothing: [tout, ne lance pas le film, pas de lecture, quelle heure est-il, annule le départ]
- rooms: [Salón, Cocina, Dormitorio, Terraza]
  macros:
    Rutina - A dormir: [buenas noches, me voy a la cama, hora de acostarse, a dormri]
    Despertador: [buenos días, ya me he despertado, hora de levantarse]
    Salir de casa: [me voy, nos vamos de casa, hasta luego, salgo de casa]
    Llegada: [ya estoy en casa, he llegado, hemos vuelto]
    Noche de peli: [vamos a ver una película, modo cine, noche de pelis]
    Cena: [a cenar, la cena está lista]
    Rincón de lectura: [quiero leer, luz para leer]
    Terraza relax: [relax en la terraza]
    Salón relax: [pon el salon en relax]
  nothing: [relax, no quiero cenar, no me voy, qué tiempo hace, cocina relax, apaga el cine]
- rooms: [Woonkamer, Keuken, Slaapkamer, Zolder]
  macros:
    Bedtijd: [welterusten, ik ga slapen, we gaan naar bed, slaap lekker]
    Ochtendroutine: [goedemorgen, ik ben wakker, tijd om op te staan]
    Vertrek: [ik ga weg, we vertrekken, doei]
    Thuiskomst: [ik ben thuis, we zijn er weer, weer thuis]
    Filmavond: [film kijken, we gaan een film kijken, filmavnod]
    Avondeten: [aan tafel, we gaan eten, etenstijd]
    Lezen: [ik wil lezen, leeslicht]
    Alles uit: [doe alles uit, zet alles maar uit]
    Alles aan: [alles aanzetten]
  nothing: [alles, geen film, ik ga nog niet slapen, hoe laat is het, zolder uit]
- rooms: [Soggiorno, Cucina, Camera da letto, Studio]
  macros:
    Nanna: [buonanotte, vado a letto, è ora di dormire]
    Risveglio: [buongiorno, sono sveglio, mi alzo]
    Uscita di casa: [esco, sto uscendo, usciamo di casa, arrivederci]
    Rientro: [sono a casa, siamo tornati, sono rientrata]
    Serata film: [guardiamo un film, modalità cinema, serata flim]
    Cena in famiglia: [è pronta la cena, a tavola, ora di cena]
    Lettura: [voglio leggere, luce per leggere]
    Spegni tutto: [spegni tutto per favore, tutto spento]
    Accendi tutto: [tutto acceso]
  nothing: [tutto, non esco, niente film, che ore sono, spegni la cucina]
- rooms: [Sala, Cozinha, Quarto, Varanda]
  macros:
    Hora de dormir: [boa noite, vou para a cama, vou me deitar, vou dormir]
    Acordar: [bom dia, acordei, já estou acordado]
    Saindo de casa: [estou saindo, vou sair, tchau, vamos embora]
    Cheguei: [estou em casa, chegamos, voltei para casa]
    Sessão de cinema: [vamos ver um filme, hora do filme, sessao de cinema]
    Jantar: [o jantar está pronto, vamos jantar]
    Leitura: [quero ler, luz de leitura]
    Desligar tudo: [desliga tudo, apaga tudo]
    Ligar tudo: [liga tudo, acende tudo]
  nothing: [tudo, não vou sair, sem filme, que horas são, desliga a varanda]
- rooms: [Den, Kitchen, Master Bedroom, Patio]
  macros:
    "Scene | Sleep Tight": [good night everyone, "we're going to bed", bedtime, sleep tihgt]
    Early Bird: [early bird, run early bird]
    AM Routine: [am routine]
    Gone Out: ["I'm leaving", "we're heading out now"]
    Home Again: ["I've just come home", "we're back", home agian]
    Netflix Night: [netflix, netflix time]
    Family Dinner: [dinner, "let's eat", time for supper]
    Quiet Reading: ["I'd like to read", quiet reading please]
    Patio Heater On: [turn on the patio heater]
    Patio Heater Off: [switch the patio heater off]
    Open Curtains: [open the curtains, curtains open]
    Close Curtains: [shut the curtains, draw the curtains closed]
  nothing:
    [
      curtains,
      patio heater,
      "don't open the curtains",
      open the door,
      turn on the heater in the den,
      no dinner tonight,
      "dinner is cancelled",
      time for a walk,
      read my messages,
      "I'm not back yet",
      "go back",
    ]
- rooms: [Wohnzimmer, Bad, Kinderzimmer, Garten]
  macros:
    Nachtmodus: [gute Nacht, Nachtmodus an, nachtmodsu]
    Sanftes Wecken: [guten Morgen, ich bin aufgewacht]
    Abwesend: [wir gehen jetzt, ich verlasse die Wohnung, bin dann mal weg]
    Willkommen zu Hause: [ich bin zurück, wir sind angekommen]
    Heimkino: [Film schauen, mach mal Kino]
    Leseecke: [ich will lesen, Leseecke bitte]
    Garten bewässern: [bewässere den Garten, Gartenbewässerung starten]
    Bad heizen: [heiz das Bad, Heizung im Bad an]
  nothing: [Nachtmodus aus, Heizung aus, Kinderzimmer heizen, ich gehe einkaufen nicht, Kino beenden, ich gehe duschen]
- rooms: [Séjour, Chambre, Bureau]
  macros:
    Mode nuit: [bonne nuit, on va dormir, active le mode nuit]
    Bon matin: [bonjour, je viens de me réveiller]
    Absence: [nous partons, je sors]
    Bienvenue: [me voilà, nous sommes rentrés]
    Cinéma maison: [mets le cinéma, un petit film]
    Coin lecture: [je vais lire, lecture]
    Ouvrir les volets: [ouvre les volets]
    Fermer les volets: [ferme les volets stp, fermeture des volets]
  nothing: [les volets, arrête le film, je ne pars pas, ouvre la porte, ferme les volets du bureau]
- rooms: [Sala, Cocina, Jardín]
  macros:
    Modo noche: [buenas noches, nos vamos a dormir]
    Amanecer: [amanecer, pon amanecer]
    Fuera de casa: [nos marchamos, adiós, ya me voy]
    Bienvenida: [acabo de llegar, estamos en casa]
    Cine en casa: [quiero ver una peli, hora de cine]
    Hora de comer: [a comer, la comida está lista]
    Regar jardín: [riega el jardín, riego del jardin]
  nothing: [para el riego, no riegues el jardín, quita el modo noche, riega la cocina, me voy a duchar]
- rooms: [Woonkamer, Tuin]
  macros:
    Slaapstand: [welterusten, ik ga naar bed]
    Rustig opstaan: [goeiemorgen, ik sta op]
    Niemand thuis: [we gaan weg, ik vertrek]
    Welkom thuis: [ik ben er weer, we zijn thuis]
    Bioscoop: [filmpje kijken, zet de bios aan]
    Leeshoek: [even lezen, ik ga een boek lezen]
    Tuinverlichting aan: [doe de tuinverlichting aan]
    Tuinverlichting uit: [tuinverlichting uitzetten]
  nothing: [tuinverlichting, bioscoop uit, ik ga douchen, niet slapen]
- rooms: [Salotto, Cucina]
  macros:
    Modalità notte: [buona notte, andiamo a dormire]
    Dolce risveglio: [buon giorno, mi sono svegliato]
    Fuori casa: [stiamo uscendo, vado via]
    Bentornati: [eccomi a casa, siamo arrivati]
    Cinema in salotto: [vediamo un film, avvia il cinema]
    Angolo lettura: [vorrei leggere un libro]
  nothing: [ferma il film, cinema in cucina, non vado a letto, vado a fare la doccia]
- rooms: [Sala, Quarto]
  macros:
    Cena - Boa noite: [vou dormir, hora de ir para a cama]
    Cena - Despertar: [bom dia, acabei de acordar]
    Fora de casa: [já vou embora, estamos saindo]
    Boas-vindas: [cheguei em casa, estou de volta]
    Noite de filme: [bora ver um filme, modo cinema]
    Cantinho da leitura: [vou ler um livro]
  nothing: [desliga o cinema, não cheguei, vou tomar banho, jantar]
- rooms: [Living Room, Kitchen, Bedroom, Office, Garage, Kids Room]
  macros:
    Routine - Good Night:
      [
        goodnight,
        night night,
        "I'm off to sleep",
        time to sleep,
        gute nacht,
        good nite,
        "we're going to bed now",
        lights out for the night,
      ]
    Routine - Good Morning: [morning, "I'm awake", wake up, guten morgen, bonjour, "just woke up", start my day]
    Leaving Home: ["I'm leaving", heading out, goodbye, "we're off", bye, ich gehe, je pars, away mode]
    Welcome Home: ["I'm home", "I'm back", we are home, arriving, ich bin zu hause, je suis rentré]
    Movie Mode: [film time, watch a movie, movie, put on movie mode]
    Dinner Time: [dinner, supper, "dinner's ready", abendessen, "let's eat"]
    All Lights On: [turn on all the lights, all on, everything on, lights on everywhere]
    All Lights Off: [all off, turn everything off, switch off all lights, kill all the lights]
    Kitchen Bright: [bright kitchen, make the kitchen bright, kitchen brigth]
    Kitchen Dim: [dim the kitchen, kitchen dimmed]
    Office Focus: [focus, focus time, focus in the office]
    Start Vacuum: [vacuum, run the vacuum, start vacuuming]
    Kids Bedtime: [kids bed time, bedtime for the kids, put the kids to bed]
    Open Blinds: [open the blinds, blinds up, raise the blinds]
    Close Blinds: [close the blinds, blinds down, shut the blinds]
  nothing:
    [
      not bedtime yet,
      "don't turn on movie mode",
      cancel good night,
      stop the vacuum,
      kitchen,
      blinds,
      lights,
      all,
      "I'm not home",
      "I'm not leaving",
      nobody is home,
      bad night,
      good afternoon,
      good evening,
      dinner is over,
      after dinner,
      movie is over,
      end movie mode,
      exit movie mode,
      undo bedtime,
      bedroom bright,
      office dim,
      leave the lights on,
      leave it,
      night light,
      morning coffee,
      good night tomorrow,
      skip dinner,
      no movie tonight,
      close the garage,
      open the garage,
      kitchen off,
      kitchen lights on,
      unlock the door,
      welcome guests,
      back door,
      leaving the kitchen,
      wake the kids,
      never mind,
      dinner later,
      before bedtime,
      movie off,
      stop,
      vacuum bag,
      is it bedtime,
      focus off,
      kids wake up,
      turn off the morning routine,
      disable away mode,
      all lights on except the kitchen,
      good night in ten minutes,
    ]
- rooms: [Salon, Cuisine, Chambre, Bureau]
  macros:
    Bonne nuit: [je vais me coucher, au lit, dodo, on va dormir, bonne nuit à tous]
    Réveil: [bonjour, je suis réveillé, debout]
    Soirée cinéma: [on regarde un film, mode ciné, cinema]
    Lecture Salon: [lecture au salon, lire dans le salon]
    Lecture Chambre: [lecture chambre, lire dans la chambre]
    Départ: [je pars, on s'en va, je sors]
    Tout éteindre: [éteins tout, eteindre tout]
    Tout allumer: [allume tout]
  nothing:
    [
      lecture,
      je ne pars pas,
      pas de film,
      arrête le film,
      éteins le salon,
      allume la cuisine,
      bonsoir,
      fin de soirée,
      sans lecture,
      je rentre,
      lecture bureau,
      annule le réveil,
      tout,
    ]
- rooms: [Salón, Cocina, Dormitorio]
  macros:
    Buenas noches: [a dormir, me voy a la cama, hora de dormir]
    Me voy de casa: [me voy, salgo de casa, adiós]
    He llegado: [estoy en casa, ya llegué, he vuelto]
    Cena romántica: [cena romantica]
    Cena familiar: [cena en familia]
    Modo cine: [ver una peli, pon el modo cine, película]
  nothing:
    [cena, no me voy, quita el modo cine, buenos días, buenas tardes, no estoy en casa, apaga el cine, nunca dormir]
- rooms: [Woonkamer, Keuken]
  macros:
    Welterusten: [ik ga slapen, naar bed, slaap lekker]
    Alles uit: [doe alles uit, zet alles uit]
    Alles aan: [zet alles aan]
    Filmavond: [film kijken, filmtijd]
    Ik ga weg: [doei, we gaan weg, vertrekken]
  nothing: [niet slapen, geen film, keuken uit, ik ben thuis, alles, film uit, ik ga niet weg]
- rooms: [Soggiorno, Cucina]
  macros:
    Buonanotte: [vado a letto, vado a dormire, buona notte]
    Buongiorno: [sveglia, sono sveglio]
    Esco di casa: [esco, sto uscendo, vado via]
    Serata film: [guardiamo un film, cinema]
  nothing: [buonasera, non esco, niente film, sono a casa, spegni il film, buon appetito]
- rooms: [Wohnzimmer, Küche, Bad]
  macros:
    Szene - Gute Nacht: [ich gehe schlafen, ab ins Bett, Schlafenszeit]
    Haus verlassen: [ich gehe, tschüss, wir sind weg]
    Rollläden hoch: [Rollläden öffnen, rolllaeden hoch, mach die Rollläden auf]
    Rollläden runter: [Rollläden schließen, Rollos runter, Rollläden zu]
    Fernsehen: [fernsehen bitte, TV schauen]
    Baden: [ich will baden]
  nothing:
    [
      Rollläden,
      ich gehe nicht,
      Fernseher aus,
      Bad,
      Guten Abend,
      ich gehe duschen,
      ich gehe kochen,
      nicht schlafen,
      ich gehe in die Küche,
      Bad aus,
      Rollläden halb runter,
    ]
- macros:
    Rollläden auf: [Rollläden hoch, mach die Rollläden auf]
    Tapparelle su: []
    Awning In: []
    Markise raus: []
    Garage zu: [Garage schließen]
    Volume Up: []
    Heating Plus: []
    Projector Screen Out: []
    Poort toe: []
  nothing:
    [
      Rollläden zu,
      mach die Rollos zu,
      awning out,
      Markise rein,
      Garage auf,
      volume down,
      heating minus,
      projector screen in,
      poort open,
      poort op,
    ]
- macros:
    Blinds Down: [close the blinds, lower the shades]
    Away: ["I'm leaving"]
    Awning Out: []
    Heizung aus: []
  nothing: [open the blinds, blinds up, "I'm not home", niet thuis, awning in, Heizung ein, Heizung auf]
- macros:
    Find Sam's Phone: [find sams phone]
    Boost Heating 1h: [boost the heating, heating boost, boost heating for 1 hour]
    Fan 30 min: [fan]
    Vacuum Downstairs: [vaccum downstairs]
    Cozy Reading Nook: [reading nook]
    Routine - Wake Up: [wakeup]
    Good Morning: []
    Relax: [relaxing lights please]
    Wind Down: []
  nothing: [find my phone, find Kim's phone, boost heating 3h, boost heating for 1 minute, fan 10 min]
