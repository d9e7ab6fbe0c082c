import type { Tool } from './tool';

/** The `home` plugin, in the order that clients list it. */
export const homeTools: readonly Tool[] = [];
