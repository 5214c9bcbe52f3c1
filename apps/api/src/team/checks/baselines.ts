// Which captures checks depend on, and what deleting one does to them.

import { ApiError, type ProjectContext } from '../../operation/index.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { CaptureKeys } from '../../store/scope.ts';

/**
 * Whether `captures c` is the newest run that passed on a default branch of its repository and name. Any branch that one of
 * their checks named counts, as do main and master. If no check has recorded a default, any branch could be it.
 */
export const IS_NEWEST_PASSED = `exists (
  select from checks own where own.capture_key = c.key and own.verdict = 'passed' and not c.partial and c.branch is not null
    and not exists (
      select from checks k join captures p on p.key = k.capture_key
      where (k.project_key, k.repository, k.name) = (own.project_key, own.repository, own.name) and k.verdict = 'passed'
        and p.branch = c.branch and not p.partial and (p.created_at, p.key) > (c.created_at, c.key)
    )
    and (c.branch in ('main', 'master') or (
      select coalesce(bool_or(k.default_branch = c.branch), true) from checks k
      where (k.project_key, k.repository, k.name) = (own.project_key, own.repository, own.name)
    ))
)`;

export interface BaselineUse {
  /** The names of the checks that it is pinned for. */
  readonly pins: string[];
  readonly isNewestPassed: boolean;
  /** It is a baseline, or becomes one if a newer run is deleted. */
  readonly couldServe: boolean;
}

export async function baselineUseOf(sql: Transaction, { key }: CaptureKeys): Promise<BaselineUse> {
  const [row] = await sql<{ pins: string[]; isNewestPassed: boolean; hasPassed: boolean }[]>`
    select array(select name from baselines where capture_key = c.key order by name limit 5) as pins,
      ${sql.unsafe(IS_NEWEST_PASSED)} as "isNewestPassed",
      exists (select from checks where capture_key = c.key and verdict = 'passed') as "hasPassed"
    from captures c where key = ${key}
  `;
  const { pins, isNewestPassed, hasPassed } = row ?? { pins: [], isNewestPassed: false, hasPassed: false };
  return { pins, isNewestPassed, couldServe: pins.length > 0 || hasPassed };
}

const FALLS_BACK = 'Later checks compare with an earlier run that passed, or with nothing if there is none.';
const STILL_SERVES = 'Its field names, types and outcomes are kept, so later checks can still compare with it.';
const CONSEQUENCES = {
  capture: { pinned: 'Later checks fail until another capture is pinned, or the pin is removed.', newest: FALLS_BACK },
  requests: { pinned: 'Later checks cannot compare with the deleted requests.', newest: FALLS_BACK },
  bodies: { pinned: STILL_SERVES, newest: STILL_SERVES },
};

/** What someone should know before deleting this part of a capture, if it is a baseline. */
export function baselineWarning(
  { pins, isNewestPassed }: BaselineUse,
  part: keyof typeof CONSEQUENCES,
): string | undefined {
  const names = pins.map((name) => JSON.stringify(name)).join(', ');
  if (names) return `This capture is the pinned baseline of ${names}. ${CONSEQUENCES[part].pinned}`;
  return isNewestPassed ? `This capture is the baseline of its check. ${CONSEQUENCES[part].newest}` : undefined;
}

/** MCP asks before every deletion. REST asks only before that of a pinned baseline. */
export function requireConsent(
  { channel }: ProjectContext,
  { pins }: BaselineUse,
  warning: string | undefined,
  confirmed: boolean | undefined,
): void {
  if (channel === 'rest' && pins.length > 0 && !confirmed)
    throw new ApiError(
      409,
      'pinned_baseline',
      `${warning} Nothing was deleted. Unpin it first, or pass \`confirm: true\`.`,
    );
}
