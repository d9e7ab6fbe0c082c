/** Words that turn a macro into its opposite. A phrase and a name must agree on every one of them. */
export const DIRECTIONS = {
  off: `off, turn of, switch of, shut off, shut down, stop, stopping, end, ended, over, done, finish, finished, cancel, abort, quit, exit,
    disable, deactivate, kill,
    aus, ausschalten, ausmachen, abschalten, deaktivieren, deaktiviere, stopp, stoppe, stoppen, beenden, beende, ende, vorbei, abbrechen,
    fertig,
    eteins, eteint, eteindre, eteignez, eteintes, extinction, arret, arrete, arreter, fin, fini, termine, annule, annuler, desactive,
    desactiver, coupe,
    apaga, apagar, apague, apagado, apagadas, desactiva, desactivar, parar, deten, detener, termina, terminar, cancela, cancelar, quita,
    uit, uitzetten, uitschakelen, uitdoen, einde, afgelopen, annuleer, deactiveer,
    spegni, spegnere, spento, spente, ferma, fine, finito, annulla, disattiva, basta,
    desliga, desligar, desligue, desligado, desativa, desativar, fim, pare`,
  not: `not, no, dont, doesnt, didnt, cant, cannot, wont, isnt, never, without, except, skip, undo,
    nicht, kein, keine, keinen, nie, ohne, ausser, nein,
    ne, pas, non, jamais, sans, sauf,
    nunca, sin, excepto, menos,
    niet, geen, nooit, zonder, behalve, nee,
    mai, senza, tranne, niente,
    nao, sem, exceto`,
  open: 'open, opening, offnen, offne, oeffnen, ouvre, ouvrir, ouverture, abre, abrir, abra, openen, apri, aprire, apertura',
  close:
    'close, closed, closing, shut, schliessen, schliesse, fermer, ferme, fermeture, cierra, cerrar, sluit, sluiten, dicht, chiudi, chiudere, chiusura, fecha, fechar, feche',
  lock: 'lock, lock up, locking up, lock down, abschliessen, verriegeln, verrouille, verrouiller, op slot, afsluiten, trancar, tranca',
  unlock: 'unlock, aufschliessen, entriegeln, deverrouille, deverrouiller, ontgrendel, sblocca, destrancar',
  arm: 'arm, scharf, armer, armar',
  disarm: 'disarm, unscharf, desarmer, desarmar',
  up: 'up, raise, increase, hoch, rauf, herauf, hinauf, hochfahren, monte, monter, sube, subir, omhoog, alza',
  down: 'down, lower, decrease, runter, herunter, hinunter, runterfahren, baisse, baisser, baja, bajar, omlaag, abbassa, baixar',
  extend: 'extend, out, raus, ausfahren',
  retract: 'retract, rein, einfahren',
  more: 'more, plus, high, max, mehr',
  less: 'less, minus, low, min, weniger',
  pause: 'pause, paused, pausieren, pausa, pausar, pauze, pauzeer',
  resume: 'resume, continue, unpause, fortsetzen, weiter, reprendre, reanudar, hervat, riprendi, retomar',
  reset: 'reset, restore, zurucksetzen',
  toggle: 'toggle, umschalten',
  before: 'before, pre, vor, avant, antes, prima',
  after: 'after, post, apres, despues, dopo, depois',
  keep: 'keep, leave the, leave it, leave on, be home, be back',
} as const;

/** Fillers anywhere else, these give the direction when they come last: "Rollläden zu", "tapparelle su". */
export const LAST_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({ auf: 'open', zu: 'close', toe: 'close', su: 'up', op: 'up', ein: 'on', in: 'retract' }),
);

/** For a blind, these are the same thing. */
export const FOR_BLINDS: Readonly<Record<string, string>> = { up: 'open', down: 'close' };

/** Says "run it" as often as it says "switch on", so a phrase may hold it where a name does not. */
export const ON = `on, start, starting, begin, enable, activate,
  an, einschalten, anschalten, anmachen, starte, starten, aktiviere, aktivieren,
  allume, allumer, allumez, allumees, active, activer, activez, demarre, demarrer, marche,
  enciende, encender, encendido, encendidas, prende, activa, activar, inicia, iniciar, empieza, empezar,
  aan, aanzetten, inschakelen, activeer, activeren,
  accendi, accendere, acceso, accese, attiva, attivare, avvia, inizia,
  liga, ligar, ligue, ligado, acende, acender, acenda, ativa, ativar, ativar cena, ativar a cena, ativa a cena, ative, comecar`;

/** A phrase that opens with one of these asks about a macro rather than for it. */
export const QUESTION =
  /^(?:is|are|wh(?:at|en|y|o|ich)s?|how|was|wann|wat|que|o que|cosa|quando|cuando|quand|do i|do we|has|have (?:i|we|you)|ist|sind|est ce|staat|staan|zijn|esta (?:activ|ativ)\w+) /;

/** Words for telling someone. A name that has one is a notice, and a phrase that has one asks for a notice. */
export const NOTIFYING =
  /\b(?:notif\w*|announce\w*|annonce\w*|anunci\w*|annunci\w*|remind\w*|tell|say|tts|benachrichtig\w*|ansage|durchsage|melding|avis[ao]r?)\b/;
