import { SCOPES, type Scope } from '@harken/contract';
import { InvalidArgumentError } from 'commander';

/** Parses an option such as `read,write`. */
export function parseScopes(text: string): Scope[] {
  const names = text.split(/[\s,]+/).filter(Boolean);
  const scopes = SCOPES.filter((scope) => names.includes(scope));
  if (scopes.length > 0 && scopes.length === new Set(names).size) return scopes;
  throw new InvalidArgumentError(`Use some of: ${SCOPES.join(', ')}.`);
}
