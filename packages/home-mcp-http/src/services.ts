import type { Gateway } from '@three-ws/home-gateway';
import type { AuditSink, Policy, Tool } from '@three-ws/home-tools';
import type Provider from 'oidc-provider';
import type { ActivityRecord } from './activity/record';
import type { DecisionWatcher } from './confirmations/watcher';
import type { Core } from './core';
import type { HousePool } from './houses/pool';
import type { Links } from './link/links';
import type { Presence } from './storage/presence';

/** The long-lived parts of one running server. */
export interface Services extends Core {
  readonly houses: HousePool;
  readonly activity: ActivityRecord;
  readonly links: Links;
  readonly decisions: DecisionWatcher;
  readonly presence: Presence;
  readonly provider: Provider;
  readonly policy: Policy;
  readonly audit: AuditSink;
  readonly gatewayTools: readonly Tool[];
  readonly upstreamReadiness: Gateway['readiness'];
}
