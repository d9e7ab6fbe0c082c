import { html } from 'hono/html';
import { MCP_PATH, PAGES } from '../core';
import { Rejection } from '../errors';
import { LEVELS, levelInForce } from '../mcp/levels';
import { createPersonalKey, findCaller, listGrants, revokeGrant } from '../oauth/grants';
import type { Services } from '../services';
import { clientEntries } from './client-entries';
import { endedAssistantsSection } from './ended-assistants';
import { plainForm, provenForm, textField } from './forms';
import { button, card, copyable, hero, mark, named, rows, section, when } from './parts';
import { chosenReach, connectHouseFirst, reachFields } from './reach';
import { goTo, type Site } from './site';

export function howToConnect({ publicUrl }: Services) {
  return card(
    html`<p>Add this address as a connector or MCP server in Claude, ChatGPT, Cursor or VS Code. It will send you here to choose a house.</p>`,
    copyable(publicUrl + MCP_PATH),
  );
}

export function addAssistantPages(site: Site, services: Services): void {
  const { db, log } = services;

  site.view('/assistants', async ({ visitor }) => {
    const assistants = (await listGrants(db, visitor.account.id)).map((grant) => ({
      symbol: mark(grant.redirect_host === null ? 'key' : 'assistant'),
      title: named(grant.name),
      detail: html`${named(grant.house ?? 'Gateway tools')} · ${LEVELS[levelInForce(grant.level, services.policy)].label} ·
        ${grant.redirect_host ?? 'Personal key'}<br>${grant.used_at ? html`Last used ${when(grant.used_at)}` : 'Not used yet'}`,
      end: plainForm(visitor, { action: `/assistants/${grant.id}/revoke`, submit: 'Revoke' }),
    }));
    return {
      title: 'Assistants',
      tab: 'Assistants',
      wide: true,
      body: [
        html`<h1>Assistants</h1>`,
        section('Connected', rows(assistants, 'No assistant is connected.')),
        await endedAssistantsSection(db, visitor.account.id),
        section('Connect one', howToConnect(services), button(`${PAGES}/assistants/key`, 'Make a personal key')),
      ],
    };
  });

  site.action('/assistants/:id/revoke', async ({ c, id, visitor: { account } }) => {
    if ((await findCaller(db, id))?.account_id === account.id) {
      await revokeGrant(db, id);
      log.info({ account: account.id, assistant: id }, 'assistant revoked');
    }
    return goTo(c, '/assistants');
  });

  site.provenForm('/assistants/key', {
    async show(visit) {
      const reach = await reachFields(services, visit);
      const name = textField(visit.form, { name: 'name', label: 'Name', placeholder: 'Laptop' });
      return {
        title: 'Make a personal key',
        tab: 'Assistants',
        body: card(
          hero(
            mark('key'),
            'Make a personal key',
            'For a client on this computer, or one that cannot sign in by itself.',
          ),
          reach ? provenForm(visit, { submit: 'Make key' }, name, reach) : connectHouseFirst(),
        ),
      };
    },
    async submit(visit) {
      const { account } = visit.visitor;
      const name = visit.form.name('name');
      if (!name) throw new Rejection('Give the key a name, so that you can tell who is asking.');
      const reach = await chosenReach(services, visit);
      const key = await createPersonalKey(db, account.id, name, reach);
      log.info({ account: account.id, ...reach }, 'personal key made');
      return {
        title: 'Your personal key',
        tab: 'Assistants',
        body: card(
          hero(mark('tick', 'good'), 'Your personal key', 'Copy it now. It is not shown again.'),
          copyable(key),
          section('The entry for your client', clientEntries(services.publicUrl, key)),
          button(`${PAGES}/assistants`, 'Done', 'wide'),
        ),
      };
    },
  });
}
