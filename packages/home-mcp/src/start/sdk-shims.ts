// The build puts this in place of the SDK's own choices for Node. The SDK validates JSON Schema only for form
// elicitation, which this server never uses, and its default validator would be a third of the code loaded at start-up.
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';

const nodeProcess = globalThis.process;

export { nodeProcess as process };
