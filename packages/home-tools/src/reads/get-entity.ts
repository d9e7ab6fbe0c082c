import * as z from 'zod';
import { Picture } from '../result';
import { defineTool } from '../tool';
import { loadedHome } from './loaded-home';

export const getEntity = defineTool({
  name: 'get_entity',
  plugin: 'home',
  risk: 'read',
  description:
    'Details of up to 10 entities: attributes, services and fields (* required), device, what uses it; a forecast, to-do items, events or camera image. For a routine or scene: its steps, and why it last ran or did not.',
  input: {
    entity_id: z.array(z.string()).describe('Ids, names, or a kind such as "calendar"'),
    days: z.int().min(1).optional().describe('From today: forecast (default 2; 1 is hourly) or events (default 7)'),
  },
  output: false,
  aliases: { entity_ids: 'entity_id', entity: 'entity_id', name: 'entity_id' },
  async run({ entity_id, days }, context) {
    const home = await loadedHome(context);
    const { entities: found, ...unshown } = await home.read.describe(entity_id, { days });
    const picture = found.find((entity) => entity.image)?.image;
    const entities = found.map(({ image, ...entity }) => ({
      ...entity,
      image: image && (image === picture ? 'attached' : 'Ask for this one alone to see it.'),
    }));
    const body = { entities, ...unshown, stale: home.view.stale || undefined };
    return picture ? new Picture(body, { data: picture.data.toString('base64'), mimeType: picture.mimeType }) : body;
  },
});
