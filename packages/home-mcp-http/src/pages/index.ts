import { ASSETS } from '../assets';
import type { Services } from '../services';
import { addAccountPages } from './account';
import { addActivityPage } from './activity';
import { addApprovalPages } from './approval';
import { addAssistantPages } from './assistants';
import { addConnectPages } from './connect-house';
import { addConsentPages } from './consent';
import { addHomePage } from './home';
import { addHousePage } from './house';
import { addAllowPage } from './house-allow';
import { addListsPage } from './house-lists';
import { addMemberPages } from './house-members';
import { addReviewPages } from './house-review';
import { addHouseRulesPages } from './house-rules';
import { addHouseSettingsPages } from './house-settings';
import { addTwinPages } from './house-twins';
import { addJoinPage } from './join';
import { addLinkPages } from './link-house';
import { addPasskeyPages } from './passkeys';
import { addPeoplePages } from './people';
import { addRequestList } from './requests';
import { addServerPage } from './server';
import { addBackupPage } from './server-backup';
import { addSignInPages } from './sign-in';
import { Site } from './site';
import { addUndoPage } from './undo';
import { addWaysInPage } from './ways-in';
import { addWelcomePage } from './welcome';

export function pageRoutes(services: Services) {
  const site = new Site(services);
  for (const { path, type, text } of Object.values(ASSETS)) {
    const headers = { 'content-type': type, 'cache-control': 'public, max-age=31536000, immutable' };
    site.routes.get(path, (c) => c.body(text, 200, headers));
  }
  addSignInPages(site, services);
  addJoinPage(site, services);
  addHomePage(site, services);
  // Before `/houses/:id`, which would take `new` for an id.
  addConnectPages(site, services);
  addLinkPages(site, services);
  addHousePage(site, services);
  addWaysInPage(site, services);
  addHouseRulesPages(site, services);
  addReviewPages(site, services);
  addAllowPage(site, services);
  addListsPage(site, services);
  addMemberPages(site, services);
  addWelcomePage(site, services);
  addTwinPages(site, services);
  addActivityPage(site, services);
  addUndoPage(site, services);
  addHouseSettingsPages(site, services);
  addRequestList(site, services.db);
  addApprovalPages(site, services);
  addAssistantPages(site, services);
  addConsentPages(site, services);
  addAccountPages(site, services);
  addPasskeyPages(site, services);
  addPeoplePages(site, services);
  addServerPage(site, services);
  addBackupPage(site, services);
  return site.routes;
}
