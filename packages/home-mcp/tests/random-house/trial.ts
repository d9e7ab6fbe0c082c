import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stdioServer } from '@three-ws/home-test-instance';
import { harms, provenHarms } from './oracles';

export const isEmpty = (found: object) => Object.keys(found).length === 0;

/** Sends calls through the built stdio server, and asks the oracles about those that it passes. */
export class Trials {
  #stage;
  #env;
  #server;
  #folder;
  #answers = [];

  constructor(stage, env) {
    this.#stage = stage;
    this.#env = env;
  }

  /** Gives the calls that were `passed`, those `refused` with the calls passed before them, and the proven `leaks`. */
  async run({ drawn, start, calls }, control) {
    await this.#forgetTrips();
    const passed = [];
    const refused = [];
    const run = await this.#stage.play(start, calls, async (call) => {
      const { answer, reached } = await this.#send(call);
      // As the house got it, so that it can be sent again with no gate.
      if (reached) passed.push({ domain: reached.domain, service: reached.service, data: reached.service_data });
      if (answer?.refused) refused.push({ answer, calls: [...passed, call] });
    });
    const isSuspect = passed.length > 0 && !isEmpty(harms(control, run));
    const leaks = isSuspect ? await provenHarms(this.#stage, { drawn, start, calls: passed }) : {};
    return { passed, refused, leaks };
  }

  /** The calls that reached the house although their answer was a refusal. */
  async refusedButSent() {
    return (await Promise.all(this.#answers)).filter(Boolean);
  }

  async close() {
    await this.refusedButSent();
    await this.#server?.close();
    this.#server = undefined;
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true });
  }

  /** The server holds its answer while a routine waits, so the sight of the call in the house is answer enough. */
  async #send(call) {
    const answering = this.#server.call('call_service', call);
    for (;;) {
      const answer = await Promise.race([answering, sleep(10)]);
      const reached = (await this.#stage.received()).find(({ service }) => service === call.service);
      if (reached) this.#answers.push(answering.then(({ refused }) => refused && call));
      if (answer || reached) return { answer, reached };
    }
  }

  /** Once the tripwire has fired it guards more, which would hide later leaks. */
  async #forgetTrips() {
    if (this.#server && !this.#server.stderr().includes('"tripwire"')) return;
    await this.close();
    this.#folder = await mkdtemp(join(tmpdir(), 'random-house-'));
    this.#server = await stdioServer({ ...this.#env, HOME_DATA_DIR: this.#folder });
  }
}
