#!/usr/bin/env node
import { runBundle, savedCodeCache } from './start/bundle';

// Only these settings can bring in the gateway, which is larger than all the rest.
if (process.env.HOMELAB_MCP_UPSTREAM_CONFIG || process.env.HOME_POLICY_FILE) await import('./start/with-gateway');
else runBundle(savedCodeCache());

// Left to grow, V8's heap adds 50 MB of garbage for no gain. This comes last, as it makes V8 reject code caches.
process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1 --optimize-for-size');
