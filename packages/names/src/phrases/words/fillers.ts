export const ENGLISH_FILLERS = `please, pls, thanks, from, thank you, hey, hi, hello, ok, okay, alright, right, well, so, um, uh, yeah, yes, honey,
  guys, folks, everyone, everybody, kindly, just, now, quick, quickly, again, finally, really, a bit, a little, a while, a moment, some,
  i, im, ill, id, ive, am, we, were, weve, you, me, my, our, us, it, its, is, are, be, that, thats, this, the, teh, a, to, for, of, in, into,
  at, with, and, then, s, can, could, would, i will, we will, will you, shall, should, lets, let, want, wanna, id like, would like, wed like, need, have, having, about, gonna,
  going, go, go ahead, heading, head, get, getting, give, do, make, put, set, set up, setup, turn, switch, run, play, launch,
  trigger, execute, fire, fire up, kick off, apply, load, use, enter, engage, initiate, cue, prepare, ready, served, watch, watching,
  take, tired, exhausted, knackered, guess, think, feel like, dear, darling, family, buddy,
    at last, already, here, there, oh, ah, wed, youre, theres, getting ready, bring up, select, choose,
    pick, change, try, mind, assistant, claude, home assistant, for me, for us, if you, asap, immediately, time, hour, mode, scene, script, routine, macro, preset, sequence, program, setting, settings, mood, vibe, vibes,
  ambience, thing, usual, session, for the day, for the night, hey google, ok google, hey siri, alexa, jarvis`;

/** Words that tell no macro from another: courtesy, grammar, and ways to say "run the scene". */
export const FILLERS = `${ENGLISH_FILLERS},

  bitte, danke, dann, also, endlich, gerade, schon, gerne, gern, sofort, hier, wird, eine runde, habe, haben,
  hab, wurde, muss, mussen, bereit, wechsle, setze, fahr, fahre, ruf, fuhre, hallo, mal, jetzt, nun, doch, gleich, kurz, schnell, einfach, noch, wieder, etwas, bisschen, ich, wir, du, mir, mich,
  uns, mein, meine, meinen, es, ist, bin, sind, der, die, das, den, dem, des, ein, eine, einen, zu, zum, zur, fur, furs, im, ins, auf,
  ab, mit, und, kannst, konntest, konnt, ihr, ich will, wollen, mochte, mochten, lass, lasst, gehe, geh, gehen, gehts, mach, mache, machen, schalte,
  schalt, schalten, stell, stelle, ausfuhren, schauen, gucken, ansehen, anschauen, gibt, gibts, mude, zeit, modus, szene, skript,
  stimmung, programm, ablauf,

  sil te plait, sil vous plait, stp, svp, merci, salut, coucou, voila, enfin, alors, donc, bien, aimerais, jaimerais, daller, ca, ce, cette, notre, du,
  pourrais, viens de, doit, dois, faut, declenche, fatigue, fatiguee, petit, petite, maintenant, bon, allez, allons, un peu, je, j, jai, nous, tu, vous, moi, se,
  mon, ma, mes, il, cest, est, suis, sommes, le, la, les, l, un, une, de, d, au, aux, en, dans, pour, et, peux, peut, pouvez, veux,
  voudrais, vais, va, aller, mets, met, mettre, fais, faire, lance, lancer, lancez, passe, passer, regarde, regarder, regardons, pret,
  servi, heure, lheure, temps, ambiance, lambiance, scenario, seance,

  por favor, porfa, gracias, hola, bueno, pues, tengo que, por fin, apetece, gustaria, podrias, toca, cansado, cansada, servida, nuestra, cambia, oye, ahora, ya, vale, venga, un poco, un rato, yo, nos, mi, mis, estoy, estamos, esta, he, hemos, el,
  los, las, una, del, al, para, con, y, puedes, quiero, queremos, voy, vamos, me voy a, nos vamos a, ir, irse, pon, poner, ponme, haz, hacer,
  ejecuta, ejecutar, lanza, prepara, ver, veamos, lista, listo, hora, tiempo, momento, modo, escena, rutina, ambiente, sesion,

  alsjeblieft, alstublieft, aub, graag, bedankt, hoi, dank je, zo, dan, eindelijk, net, hoor, beetje, moe, moet, staat klaar, draai, allemaal, nu, even, maar, eens, weer, lekker, ik, wij, mijn, ik ben, zijn, het, een, naar,
  voor, om, te, van, op, kun, kan, wil, willen, laten, ga, gaan, zet, zetten, doe, doen, maak, maken, schakel, kijken, klaar, tijd,
  stand, sfeer,

  per favore, per piacere, grazie, ciao, allora, finalmente, appena, subito, possiamo, facciamo, devo, stanco, stanca, sto per, parti, adesso, ora, lora, dai, un po, io, noi, ci, la mia, mio, sono, siamo, sto, stiamo, e, lo, gli, uno,
  di, da, della, dello, delle, dei, nel, nella, alla, per, puoi, voglio, vorrei, vado, andiamo, andare, metti, fai, fare, esegui,
  lancia, imposta, guardare, guardiamo, vedere, vediamo, pronta, pronto, tempo, modalita, scena, atmosfera,

  se faz favor, obrigado, obrigada, ola, entao, queria, gostaria, preciso, vai, aqui, gente, pessoal, servido, rodar, oi, agora, ja, um pouco, eu, meu, minha, estou, to, o, os, as, uma, dos, na, em, ao, pra, pro,
  pode, podes, quero, vou, indo, bora, coloca, colocar, poe, faz, fazer, executa, executar, roda, assistir, rotina,
  cenario, clima, sessao`;
