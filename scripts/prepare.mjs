// npm runs this when it installs from a git URL, and then packs the root's `files`: the stdio server alone.
import { build } from './bootstrap.mjs';

// pnpm runs it too, at the end of the install that `build` starts.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) build('home-mcp');
