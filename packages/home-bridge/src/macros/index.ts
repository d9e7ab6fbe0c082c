export { Macros } from './macros';
export type { Macro, MacroMatch } from './matcher';
