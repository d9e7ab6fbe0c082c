import { cleanName } from '@three-ws/names';
import { html } from 'hono/html';
import { errors, type InteractionResults } from 'oidc-provider';
import { Rejection } from '../errors';
import { keepClient } from '../oauth/adapter';
import { grantsOfClient } from '../oauth/endings';
import { createGrant, listGrants, revokeGrant } from '../oauth/grants';
import { SCOPE } from '../oauth/provider';
import type { Services } from '../services';
import { signedInAs } from './coming-back';
import { type Choice, choices, plainForm, provenForm } from './forms';
import { card, hero, mark, named, notice } from './parts';
import { chosenReach, connectHouseFirst, reachFields } from './reach';
import type { Site, Visit } from './site';

const EARLIER: readonly Choice[] = [
  { value: 'replace', label: 'Replace it', hint: 'The access that it had ends now.' },
  { value: 'keep', label: 'Keep both', hint: 'Only if this is a second device, or a second house.' },
];

const notBegunHere = () =>
  new Rejection('This request has expired, or began in another browser. Start again from the assistant.', 410);

export function addConsentPages(site: Site, services: Services): void {
  const { db, log, provider } = services;

  /** The provider finds it by a cookie, so only the browser that began an authorization can finish it. */
  async function authorization({ c, id }: Visit) {
    const { params, uid } = await provider.interactionDetails(c.env.incoming, c.env.outgoing).catch((error) => {
      throw error instanceof errors.SessionNotFound ? notBegunHere() : error;
    });
    // That cookie has a path, so it cannot be `__Host-`, and a site on a sibling host name could plant its own.
    if (uid !== id) throw notBegunHere();
    const clientId = String(params.client_id);
    const client = await provider.Client.find(clientId);
    const name = cleanName(client?.clientName ?? '', 60) || 'An unnamed assistant';
    return { clientId, name, params, returnsTo: describeRedirect(new URL(String(params.redirect_uri))) };
  }

  /** Every copy of some assistants has the same id, so a second laptop looks like the first one asking again. */
  async function earlierField({ visitor, form }: Visit, clientId: string) {
    const ids = await grantsOfClient(services, visitor.account.id, clientId);
    const connected = (await listGrants(db, visitor.account.id)).some(({ id }) => ids.includes(id));
    return connected && choices(form, { name: 'earlier', label: 'This assistant is already connected' }, EARLIER);
  }

  async function finish({ c }: Visit, result: InteractionResults) {
    return c.redirect(await provider.interactionResult(c.env.incoming, c.env.outgoing, result), 303);
  }

  site.provenForm('/consent/:id', {
    async show(visit) {
      const { clientId, name, returnsTo } = await authorization(visit);
      const reach = await reachFields(services, visit);
      const warning = html`Access goes to <strong>${returnsTo}</strong>. An assistant chooses its own name, so allow this only if you have just asked to connect it.`;
      return {
        title: 'Connect an assistant',
        tab: 'Assistants',
        leadsAway: true,
        body: card(
          hero(mark('assistant', 'good'), html`Connect ${named(name)}?`),
          signedInAs(visit.c, visit.visitor),
          notice(warning, 'warn'),
          reach
            ? provenForm(visit, { submit: 'Allow' }, reach, await earlierField(visit, clientId))
            : connectHouseFirst(),
          plainForm(visit.visitor, { action: `/consent/${visit.id}/cancel`, submit: 'Cancel', style: 'wide' }),
        ),
      };
    },
    async submit(visit) {
      const accountId = visit.visitor.account.id;
      const { clientId, name, params, returnsTo } = await authorization(visit);
      const reach = await chosenReach(services, visit);
      if (visit.form.get('earlier') !== 'keep') {
        for (const id of await grantsOfClient(services, accountId, clientId)) await revokeGrant(db, id);
      }
      const grant = new provider.Grant({ accountId, clientId });
      grant.jti = await createGrant(db, {
        ...reach,
        account_id: accountId,
        name,
        redirect_host: returnsTo,
        key_hash: null,
      });
      grant.addOIDCScope(String(params.scope));
      for (const resource of [params.resource].flat()) grant.addResourceScope(String(resource), SCOPE);
      const grantId = await grant.save();
      await keepClient(db, clientId);
      log.info({ account: accountId, assistant: grantId, ...reach }, 'assistant connected');
      return finish(visit, { login: { accountId, remember: false }, consent: { grantId } });
    },
  });

  site.action('/consent/:id/cancel', async (visit) => {
    await authorization(visit);
    return finish(visit, { error: 'access_denied', error_description: 'The owner did not allow it.' });
  });
}

/** Unlike a client's name, this cannot be faked. Under a private scheme the host means nothing, so it is left out. */
function describeRedirect({ protocol, host }: URL): string {
  if (protocol === 'https:') return host;
  // The provider lets plain HTTP go to loopback alone.
  return protocol === 'http:' ? `an app on this device (${host})` : `an app on this device (${protocol}//)`;
}
