export { type AuditEntry, type AuditSink, auditTripwire, openAudit } from './audit';
export { type Confirmation, callTool, type HeldCall, listedTools, type Outcome, type Session } from './call';
export { homeTools } from './home-tools';
export {
  DEFAULT_POLICY,
  type Grant,
  loadPolicy,
  type Plugin,
  type Policy,
  parsePolicy,
  permits,
  readOnly,
  type ToolRisk,
} from './policy';
export { Picture } from './result';
export { bareServer, createServer, type ServerOptions, toolResult } from './server';
export { defineTool, type Tool, type ToolContext } from './tool';
export { ToolError } from './tool-error';
