import { listConnectedClients } from '@harken/contract';
import { and, gt } from 'drizzle-orm';
import type { Provider } from 'oidc-provider';
import { type FeatureFactory, handle } from '../../operation/index.ts';
import { startBackgroundTask } from '../../platform/background.ts';
import { NOW } from '../../platform/database/columns.ts';
import { forgetOldCounts } from '../rate-limits/rates.ts';
import { tokens } from '../tables/tokens.ts';
import { findRows, visibleTo } from '../tokens/rows.ts';
import { deleteLapsedConnections, IS_CONNECTION } from './connections.ts';
import { consentHandlers } from './consent.ts';
import { addDiscovery } from './discovery.ts';
import { deleteExpiredRecords } from './records.ts';
import { addOauthRoutes } from './routes.ts';

export const oauth: FeatureFactory = (services) => {
  const { db, log, settings } = services;
  // Load oidc-provider on first use. It is large, and verifying a token does not need it.
  let made: { signing: unknown; provider: Promise<Provider> } | undefined;
  const provider = (): Promise<Provider> => {
    // Restoring a backup replaces the signing keys, and the provider must then be created again.
    const { signing } = services.keys;
    if (made?.signing !== signing)
      made = { signing, provider: import('./provider.ts').then(({ createProvider }) => createProvider(services)) };
    return made.provider;
  };
  return {
    handlers: [
      ...consentHandlers(services, provider),
      handle(listConnectedClients, async (_input, context) => ({
        items: await findRows(db, and(visibleTo(context), IS_CONNECTION, gt(tokens.expiresAt, NOW))),
      })),
    ],
    addRoutes(app) {
      addDiscovery(app, settings);
      addOauthRoutes(app, services, provider);
    },
    close: startBackgroundTask(log, 600, async () => {
      await deleteExpiredRecords(services);
      await deleteLapsedConnections(services);
      await forgetOldCounts(db);
    }),
  };
};
