import * as z from 'zod';

export const macroInput = {
  phrase: z.string().max(300).describe('Its id or name, or the request in a few words, such as "good night"'),
  variables: z.record(z.string(), z.unknown()).optional().describe("A script's fields"),
};

export const macroAliases = { name: 'phrase', macro: 'phrase', entity_id: 'phrase', data: 'variables' };
