# In the form of households.yaml. Model-written and model-labelled.
- rooms: [Kitchen, Snug, Master Bedroom, Porch, Study]
  macros:
    Night Night: [good night, "I'm heading up to bed", bedtime please, time to sleep, "we're turning in for the night"]
    Rise & Shine: [good morning, "I just woke up", rise and shine, start my morning]
    Leaving Home: [bye, "we're going out now", "I'm off to work", leave home, leavng home]
    Back Home: ["I'm home", just got back, "honey, I'm home", we have arrived]
    Cinema Mode: [movie time, put a film on, "we're going to watch a movie", cinmea mode]
    Dinner Party: [start the dinner party, diner party]
    Snug Reading: [reading in the snug, snug reading light]
    Study Reading: [read in the study]
    Feed Dog: [feed the dog, can you feed the dog]
    Porch Lights On: [turn on the porch lights, porch light on]
    Porch Lights Off: [switch the porch lights off, porch off]
    Robot - Vacuum Downstairs: [vacuum downstairs, hoover the ground floor]
    School Run: [time for the school run, school run please]
  nothing:
    [
      reading,
      porch lights,
      feed the cat,
      vacuum upstairs,
      "I'm not going to bed",
      cancel the dinner party,
      what time is it,
      open the porch door,
      never mind the movie,
      dog,
      book a table,
      wake me up at seven,
      kitchen lights off,
      "I'll be home late",
    ]
- rooms: [Living Room, Nursery, Garage, Office]
  macros:
    "[Scene] Sleep": [goodnight, going to bed, sleep mode]
    "[Scene] Wake Up": [wakeup, time to get up, good morning everyone]
    "[Scene] Movie": [film night, movie mode on, "let's have a movie night"]
    "[Scene] Movie Paused": [pause the movie]
    Emma's Bedtime: [bedtime for Emma, put Emma to bed, emmas bedtme]
    Vacation Mode On: [enable vacation mode, "we're going on holiday"]
    Vacation Mode Off: [disable vacation mode, "vacation's over", end holiday mode]
    Work From Home: [wfh, working from home]
    Open Garage: [open the garage, garage open]
    Close Garage: [shut the garage, close garage please]
    Sunset Glow: [sunset glow scene, sunste glow]
    Energize: [energise, activate energize]
  nothing:
    [
      garage,
      bedtime for Liam,
      stop sleep mode,
      no more movies,
      sunrise,
      is the garage open,
      "don't open the garage",
      back from vacation,
      office,
    ]
- rooms: [Wohnzimmer, Schlafzimmer, Bad, Terrasse]
  macros:
    "Szene: Schlafen": [gute Nacht, ab ins Bett, ich geh jetzt pennen, Zeit zum Schlafen]
    "Szene: Guten Morgen": [ich bin aufgestanden, Morgenroutine, guten morgn]
    Heimkino: [Filmabend, wir wollen einen Film gucken, Kino starten, Heimkion]
    Abwesend: [wir verlassen das Haus, bin weg, tschüss Haus]
    Nach Hause kommen: [ich bin wieder da, bin zu Hause, wir sind zurück]
    Abendessen: [Essen ist fertig, Zeit fürs Abendbrot, wir essen jetzt]
    Terrasse Licht an: [mach das Licht auf der Terrasse an, Terrassenlicht einschalten]
    Terrasse Licht aus: [Terrassenlicht aus]
    Lüften: [bitte lüften, lueften]
    Badewanne: [Badewanne bitte, badewane]
  nothing: [noch nicht schlafen, Kino beenden, Terrasse, Licht an, wann gibt es Abendessen, Mittagessen, Heizung aus]
- rooms: [Salon, Chambre, Cuisine]
  macros:
    Bonne nuit: ["je vais dormir", "au dodo", "on va se coucher", bone nuit]
    Réveil: [bonjour, je suis réveillé, mode reveil, je me lève]
    Départ maison: [je pars au travail, au revoir, on quitte la maison]
    Retour maison: [je suis de retour, on est rentrés, "j'arrive à la maison"]
    Ambiance Cinéma: [on regarde un film, lance le mode ciné, soirée film]
    Lecture: [je veux lire, lumière de lecture, "j'aimerais lire un peu"]
    Tout éteindre: [éteins tout, eteindre tout stp]
    Tout allumer: [allume tout]
    Ouvrir volets: [ouvre les volets]
    Fermer volets: [ferme les volets, fermeture des volets]
  nothing: [les volets, "n'éteins pas tout", arrête le film, quelle heure est-il, éteins le salon, pas de réveil demain]
- rooms: [Salón, Dormitorio, Cocina]
  macros:
    Rutina - Buenas noches: [me voy a dormir, a la cama, hora de acostarse, buenas nohces]
    Rutina - Buenos días: [ya me he levantado, a despertar, buen día]
    Salir de casa: [me voy de casa, nos vamos, hasta luego]
    Llegar a casa: [ya llegué, he vuelto a casa, estamos en casa]
    Modo cine: [vamos a ver una peli, pon el cine, noche de película]
    Cena: [hora de cenar, la cena está lista, vamos a cenar]
    Leer @ Salón: [leer en el salón]
    Leer @ Dormitorio: [lectura en el dormitorio]
    Riego jardín: [riega el jardín, regar]
  nothing: [leer, no quiero dormir, apaga el cine, qué hay de cena, para el riego, desayuno, abre la puerta]
- rooms: [Woonkamer, Slaapkamer, Zolder]
  macros:
    Welterusten: [ik ga slapen, we gaan naar bed, slaap lekker, welterustn]
    Goedemorgen: [ik ben wakker, tijd om op te staan, goede morgen]
    Weg van huis: [ik ga weg, we vertrekken, doei]
    Thuiskomen: [ik ben weer thuis, we zijn terug]
    Film kijken: [filmavond, zet de bioscoop aan, we gaan een filmpje kijken]
    Avondeten: [we gaan eten, het eten is klaar, aan tafel]
    Leeslamp: [ik wil lezen, even een boek lezen]
    Alles uit: [doe alles uit, zet alles uit alsjeblieft]
  nothing: [alles aan, niet slapen, film stoppen, zolder uit, wat eten we, geen film]
- rooms: [Soggiorno, Camera, Cucina]
  macros:
    Buonanotte: [vado a letto, andiamo a dormire, buona notte, è ora della nanna]
    Buongiorno: [sono sveglio, buon giorno, mi sono alzato]
    Esco di casa: [sto uscendo, usciamo, vado via]
    Rientro a casa: [sono tornato, siamo arrivati a casa]
    Serata film: [guardiamo un film, modalità cinema, serata flim]
    Cena: [la cena è pronta, si mangia, a tavola]
    Lettura: [voglio leggere un libro, luce per leggere]
    Spegni tutto: [spegni tutto per favore, tutto spento]
  nothing: [accendi tutto, non voglio dormire, ferma il film, spegni la cucina, pranzo]
- rooms: [Sala, Quarto, Varanda]
  macros:
    Boa noite: [vou dormir, hora de deitar, vamos para a cama, boa niote]
    Bom dia: [acordei, hora de acordar, ativar rotina bom dia]
    Sair de casa: [estou saindo, tchau, vou embora]
    Cheguei: [cheguei em casa, estou em casa, voltamos]
    Cena Cinema: [vamos ver um filme, modo cinema, noite de filme]
    Jantar: [o jantar está pronto, vamos jantar, hora de comer]
    Leitura: [quero ler, vou ler um livro]
    Desligar tudo: [desliga tudo, apaga tudo]
  nothing: [ligar tudo, não vou dormir, parar o filme, desliga a varanda, almoço]
