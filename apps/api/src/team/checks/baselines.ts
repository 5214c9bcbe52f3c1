// Tells which captures are baselines of checks, and what happens if one is deleted.

import { ApiError, type ProjectContext } from '../../operation/index.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { CaptureKeys } from '../../store/scope.ts';

/**
 * SQL that tells whether `captures c` is the newest passing run on a default branch, for its repository and check name.
 * A default branch is `main`, `master`, or any branch that one of those checks named as its default. If no check has
 * recorded a default, every branch counts.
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
  /** The names of the checks for which the capture is the pinned baseline. */
  readonly pins: string[];
  readonly isNewestPassed: boolean;
  /** Whether the capture is a baseline, or would become one if a newer run were deleted. */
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

/** Returns the warning to show before this part of a capture is deleted, if the capture is a baseline. */
export function baselineWarning(
  { pins, isNewestPassed }: BaselineUse,
  part: keyof typeof CONSEQUENCES,
): string | undefined {
  const names = pins.map((name) => JSON.stringify(name)).join(', ');
  if (names) return `This capture is the pinned baseline of ${names}. ${CONSEQUENCES[part].pinned}`;
  return isNewestPassed ? `This capture is the baseline of its check. ${CONSEQUENCES[part].newest}` : undefined;
}

/**
 * Over REST, deleting a pinned baseline needs `confirm: true`. MCP needs no extra check, because it confirms every
 * deletion.
 */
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
