import { boolean, index, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { bytea } from '../../platform/database/columns.ts';
import { tokens } from './tokens.ts';

/** Holds oidc-provider's clients, pending requests, grants, codes and refresh tokens. */
export const oauthRecords = pgTable(
  'oauth_records',
  {
    model: text().notNull(),
    /** The id is hashed, because the id of a code or refresh token is the credential itself. */
    idHash: bytea('id_hash').notNull(),
    /** The record is encrypted, because a client's record may contain its secret. */
    wrapped: bytea().notNull(),
    /**
     * A grant has the same id as its row in `tokens`. Deleting that row deletes the grant, its codes and its refresh
     * tokens.
     */
    tokenId: uuid('token_id').references(() => tokens.id, { onDelete: 'cascade' }),
    consumed: boolean().notNull().default(false),
    expiresAt: timestamp('expires_at', { withTimezone: true }),
  },
  (table) => [primaryKey({ columns: [table.model, table.idHash] }), index().on(table.tokenId)],
);
