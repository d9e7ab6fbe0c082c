import * as z from 'zod';

export type PropertySchema = {
  type?: string;
  description?: string;
  enum?: string[];
  items?: PropertySchema;
};

export type InputSchema = {
  type: 'object';
  properties: Record<string, PropertySchema>;
  required?: string[];
  additionalProperties: false;
};

/** The JSON Schema that clients see, without keywords that cost tokens and tell a model nothing. */
export function inputSchemaOf(parser: z.ZodObject): InputSchema {
  const { properties = {}, required } = z.toJSONSchema(parser, {
    io: 'input',
    override: ({ jsonSchema }) => {
      delete jsonSchema.propertyNames;
      delete jsonSchema.maxLength;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.type === 'object' && !jsonSchema.properties) jsonSchema.additionalProperties = true;
    },
  });
  return {
    type: 'object',
    // Zod's type covers all of JSON Schema, and a test holds every tool to the plain subset above.
    properties: properties as InputSchema['properties'],
    ...(required && { required }),
    additionalProperties: false,
  };
}
