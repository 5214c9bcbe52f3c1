import { boolean, index, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';
import { tokens } from './tokens.ts';

/** oidc-provider's clients, pending requests, grants, codes and refresh tokens. */
export const oauthRecords = pgTable(
  'oauth_records',
  {
    model: text().notNull(),
    /** The id of a code or a refresh token is the credential itself. */
    idHash: bytea('id_hash').notNull(),
    /** Sealed, since a client may have a secret. */
    wrapped: bytea().notNull(),
    /** A grant has the id of its row among the tokens, so whatever ends that row ends all of this. */
    tokenId: uuid('token_id').references(() => tokens.id, { onDelete: 'cascade' }),
    consumed: boolean().notNull().default(false),
    expiresAt: timestamp('expires_at', { withTimezone: true }),
  },
  (table) => [primaryKey({ columns: [table.model, table.idHash] }), index().on(table.tokenId)],
);
