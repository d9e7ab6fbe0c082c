import { CHECK_TOPICS } from '@three-ws/home-bridge';
import * as z from 'zod';
import { defineTool } from '../tool';
import { editingNote } from './get-config';

export const checkHouse = defineTool({
  name: 'check_house',
  plugin: 'home',
  risk: 'read',
  description:
    'What is wrong, worst first, with cause and remedy: dead references, failing routines, integrations, repairs, quiet devices, the error log, backups, updates.',
  input: {
    area: z.string().max(200).optional().describe('Room or floor'),
    topic: z.enum(CHECK_TOPICS).optional().describe('For all of one'),
  },
  output: { problems: 'array', fine: 'array' },
  aliases: { area_id: 'area', room: 'area' },
  run: async (options, context) => ({ ...(await (await context.home()).checkHouse(options)), ...editingNote(context) }),
});
