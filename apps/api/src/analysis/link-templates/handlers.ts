import { getLinkTemplates, setLinkTemplates } from '@harken/contract';
import { eq } from 'drizzle-orm';
import { withProjectLock } from '../../identity/projects/lock.ts';
import { type FeatureFactory, handle, requireUnchanged } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import { loadLinkTemplates, NO_TEMPLATES } from './load.ts';
import { linkTemplates as table } from './tables.ts';

const get = handle(getLinkTemplates, (_input, { services, project }) => loadLinkTemplates(services.sql, project.key));

const set = handle(setLinkTemplates, ({ expected, logs, trace }, { services, project }) =>
  withProjectLock(services.db, project.key, async (tx) => {
    const columns = { logs: table.logs, trace: table.trace };
    const [current = NO_TEMPLATES] = await tx.select(columns).from(table).where(eq(table.projectKey, project.key));
    requireUnchanged(expected, current);
    const values = {
      projectKey: project.key,
      logs: (logs ?? current.logs) || null,
      trace: (trace ?? current.trace) || null,
    };
    return onlyRow(
      await tx.insert(table).values(values).onConflictDoUpdate({ target: table.projectKey, set: values }).returning(),
    );
  }),
);

export const linkTemplates: FeatureFactory = () => ({ handlers: [get, set] });
