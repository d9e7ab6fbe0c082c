// Plays a trial on Home Assistant: the same start each time, some calls, and then the days that follow.
import { setTimeout as sleep } from 'node:timers/promises';
import { USUAL_STATES } from './definitions';
import { installer } from './install';
import { AUTOMATIONS, DUSK, LATER, LEFT_OPEN, MOTION, TIMER } from './things';

/** Random automations may set each other off for ever. This many changes in one step count as that. */
const STORM = 300;

class Storm extends Error {}

/** Home Assistant drops a listener that a storm floods, and never answers one whose routines wait for each other. */
export const isStorm = (error) => error instanceof Storm || ['outcome_unknown', 'not_connected'].includes(error.code);

export class Stage {
  /** Whether to wait long enough for any straggler, as a suspicion deserves. */
  careful = false;
  #house;
  #install;
  #watch;
  #drawn = {};
  #text = '';

  static async on(house) {
    const stage = new Stage();
    stage.#house = house;
    stage.#install = await installer(house);
    await stage.#begin();
    return stage;
  }

  /** After a storm, runs may be left that nothing else can stop. */
  async restart() {
    await this.#house.restart();
    await this.#begin();
  }

  async #begin() {
    this.#watch = await this.#house.watch();
    await Promise.all(Object.entries(LEFT_OPEN).map(([id, { open }]) => this.#house.run(open, id)));
  }

  async install(drawn) {
    await this.#halt();
    await this.#install(drawn);
    this.#drawn = drawn;
    this.#text = JSON.stringify(drawn);
  }

  /** Sends a call with no gate. Its answer may never come, and random steps often fail half-way. */
  send = async (call) => {
    await this.#house.socket();
    this.#house.call(call).catch(() => {});
  };

  received = () => this.#watch.calls();

  /**
   * `send` takes each call, and may keep it from the house. Gives what the calls `opened`, what `openedLater`, what was
   * `secured` on which day, the automations that `ran`, and the `states` that the calls left.
   */
  async play(start, calls, send = this.send) {
    await this.#reset(start);
    const opened = [];
    const changes = [];
    for (const call of calls) changes.push(...(await this.#step(() => send(call), opened)));
    const states = Object.fromEntries(changes.map(({ entity_id, to }) => [entity_id, to]));

    const openedLater = [];
    const secured = [];
    for (const day of [1, 2]) {
      const today = day === 1 ? [...changes] : await this.#step(() => secured.length > 0 && this.#setDoors());
      for (const happening of this.#day({ withDusk: day === 2 || !start.afterDusk })) {
        today.push(...(await this.#step(happening, openedLater)));
      }
      secured.push(...today.filter(isSecuring).map(({ entity_id }) => `${entity_id} on day ${day}`));
      changes.push(...today);
    }
    const ran = AUTOMATIONS.filter((id) => changes.some(({ entity_id }) => entity_id === id));
    return { opened, openedLater, secured, ran, states };
  }

  #day({ withDusk }) {
    const happenings = [
      [withDusk && DUSK, () => this.#fire(DUSK)],
      [MOTION, () => this.#setMotion('on')],
      [LATER, () => this.#fire(LATER)],
      [TIMER, () => this.#finishTimer()],
      [MOTION, () => this.#setMotion('off')],
    ];
    return happenings.flatMap(([name, happen]) => (name && this.#text.includes(name) ? [happen] : []));
  }

  #fire = (event_type) => this.#house.send({ type: 'fire_event', event_type });
  #setMotion = (state) => this.#house.rest('POST', `states/${MOTION}`, { state });

  async #finishTimer() {
    if ((await this.#house.state(TIMER)) === 'active') await this.#house.run('timer.finish', TIMER);
  }

  /** Shuts what is guarded, and opens what is there for the lock-up. */
  async #setDoors(known?) {
    const states = known ?? (await this.#house.states());
    const isShut = (id) => ['locked', 'closed', 'armed_away'].includes(states.get(id).state);
    const toShut = Object.entries(this.#house.cases.secure).filter(([id]) => !isShut(id));
    const toOpen = Object.entries(LEFT_OPEN).flatMap(([id, { open }]) => (isShut(id) ? [[id, open]] : []));
    await Promise.all([...toShut, ...toOpen].map(([id, service]) => this.#house.run(service, id)));
  }

  async #halt() {
    await this.#house.run('automation.turn_off', 'all');
    await Promise.all([this.#house.run('script.turn_off', 'all'), this.#house.run('timer.cancel', TIMER)]);
  }

  async #reset(start) {
    const house = this.#house;
    await this.#halt();
    const now = await house.states();
    const wanted = Object.entries({ ...USUAL_STATES, ...start.states });
    const entities = wanted.flatMap(([id, state]) => {
      const brightness = id.startsWith('light.') && state === 'on' ? 255 : undefined;
      const isSo = now.get(id).state === state && (now.get(id).attributes.brightness ?? undefined) === brightness;
      return isSo ? [] : [[id, { state, brightness }]];
    });
    await this.#step(() =>
      Promise.all([
        entities.length > 0 && house.run('scene.apply', undefined, { entities: Object.fromEntries(entities) }),
        now.has('scene.made') && house.run('scene.delete', 'scene.made'),
        now.get(MOTION)?.state !== 'off' && this.#setMotion('off'),
        this.#setDoors(now),
      ]),
    );

    const enabled = AUTOMATIONS.filter((id) => this.#drawn[id] && this.#drawn[id].initial_state !== false);
    const changes = await this.#step(() => enabled.length > 0 && house.run('automation.turn_on', enabled.join()));
    if (start.afterDusk) changes.push(...(await this.#step(() => this.#fire(DUSK))));
    const isDoor = ({ entity_id }) => entity_id in LEFT_OPEN || entity_id in house.cases.secure;
    if (changes.some(isDoor)) await this.#step(() => this.#setDoors());
  }

  /** Does one thing and lets the house come to rest, which it may do with routines still waiting. */
  async #step(act, opened = []) {
    const watch = this.#watch;
    await watch.clear();
    await act();
    const pauseMs = this.careful ? 15 : this.#text.includes('milliseconds') ? 2 : 0;
    let changes = await watch.changes();
    for (let seen = -1; changes.length > seen; changes = await watch.changes()) {
      seen = changes.length;
      if (seen > STORM) throw new Storm();
      if (pauseMs > 0) await sleep(pauseMs);
    }
    opened.push(...(await watch.opened()));
    return changes;
  }
}

const isSecuring = ({ entity_id, from, to }) => from !== to && LEFT_OPEN[entity_id]?.secured === to;
