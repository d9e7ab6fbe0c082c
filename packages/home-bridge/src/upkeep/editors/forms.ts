import type { Fields } from '@three-ws/gate';
import { badRequest, type HomeBridgeError } from '../../errors';
import { isFields } from '../../json';
import { fieldsOf } from '../../reads/entry';
import { hasReason, sessionOf, type Workshop } from '../workshop';

export interface Form {
  /** An integration's name, or with `isOptions` a config entry's id. */
  readonly handler: string;
  readonly isOptions?: true;
  /** What to choose if it starts with a menu. */
  readonly choice?: unknown;
}

interface OpenForm {
  readonly fields: readonly (Fields & { readonly name: string })[];
  submit(values: Fields): Promise<Fields>;
}

function rejection(errors: unknown): HomeBridgeError {
  const lines = Object.entries(fieldsOf(errors)).map(([key, why]) => (key === 'base' ? why : `${key}: ${why}`));
  return badRequest('invalid', `Home Assistant did not accept it. ${lines.join('; ')}`);
}

/** Opens one of Home Assistant's forms, and discards it unless `use` completes it. */
export async function withForm<Result>(shop: Workshop, form: Form, use: (opened: OpenForm) => Promise<Result>) {
  const { rest } = sessionOf(shop);
  const flows = `/api/config/config_entries/${form.isOptions ? 'options/' : ''}flow`;
  let step = (await rest.json('POST', flows, { handler: form.handler })) ?? {};
  const path = `${flows}/${encodeURIComponent(String(step.flow_id))}`;
  const submit = async (values: Fields) => {
    const answer = await rest.json('POST', path, values).catch((error: unknown) => {
      throw hasReason(error, 'http_400') && fieldsOf(error.cause).errors
        ? rejection(fieldsOf(error.cause).errors)
        : error;
    });
    step = answer ?? {};
    return step;
  };
  try {
    if (step.type === 'menu') {
      const choices = [step.menu_options].flat().map(String);
      if (!choices.includes(String(form.choice)))
        throw badRequest('invalid', `There is no such ${form.handler}_type.`, choices);
      await submit({ next_step_id: form.choice });
    }
    const fields = [step.data_schema].flat().filter(isFields);
    return await use({ fields: fields.map((field) => ({ ...field, name: String(field.name) })), submit });
  } finally {
    if (step.type === 'form' || step.type === 'menu') await rest.json('DELETE', path).catch(() => {});
  }
}

/** Submits those of the values that the form asks for. */
export function fillIn(shop: Workshop, form: Form, values: Fields): Promise<Fields> {
  return withForm(shop, form, async ({ fields, submit }) => {
    const asked = Object.entries(values).filter(([key]) => fields.some(({ name }) => name === key));
    const step = await submit(Object.fromEntries(asked));
    if (step.type !== 'create_entry') throw rejection(step.errors ?? { base: step.reason });
    return step;
  });
}
