import { listMacros } from './macros/list-macros';
import { previewMacro } from './macros/preview-macro';
import { runMacro } from './macros/run-macro';
import { getEntity, history, homeOverview, listEntities } from './reads';
import type { Tool } from './tool';
import { changeConfig } from './upkeep/change-config';
import { checkHouse } from './upkeep/check-house';
import { getConfig } from './upkeep/get-config';
import { tryTemplate } from './upkeep/try-template';
import { undoChange } from './upkeep/undo-change';
import { callService } from './writes/call-service';
import { saveAutomation } from './writes/save-automation';
import { secureHome } from './writes/secure-home';

/** The `home` plugin, in the order that clients list it. */
export const homeTools: readonly Tool[] = [
  homeOverview,
  listEntities,
  getEntity,
  history,
  listMacros,
  previewMacro,
  runMacro,
  callService,
  secureHome,
  getConfig,
  checkHouse,
  tryTemplate,
  saveAutomation,
  changeConfig,
  undoChange,
];
