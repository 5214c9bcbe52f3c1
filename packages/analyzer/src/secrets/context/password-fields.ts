// Finds the fields that a page's form marks with `type="password"`. Their values are passwords, whatever the fields are
// named.
import { unescapeAs } from '../escapes.ts';
import type { Names } from '../names.ts';
import { attributeOf, readPage } from '../page/tags.ts';
import { isNeverSecret } from '../values.ts';
import type { LearnedSecret } from '../vault.ts';
import type { Field } from './fields.ts';

export interface PasswordField {
  readonly name: string;
  /** The names of the form's other fields. */
  readonly others: readonly string[];
  /** `page` is the path of the page, and `action` is the path that its form is sent to. */
  readonly page: string;
  readonly action: string;
}

const PASSWORD_INPUT = /type\s*=\s*["']?password/i;
const MAX_FIELDS = 20;
const MAX_NAME = 100;

export function pathOf(url: string, base?: string): string {
  return URL.canParse(url, base) ? new URL(url, base).pathname : '';
}

/** Returns the password fields of a page whose names would not be recognised as secret names. */
export function passwordFieldsOf(page: string, url: string, names: Names): PasswordField[] {
  if (!PASSWORD_INPUT.test(page)) return [];
  const fields: PasswordField[] = [];
  let form = { action: '', others: [] as string[] };
  readPage(page, {
    open(tag) {
      if (tag.name === 'form') form = { action: unescapeAs('&', attributeOf(tag, 'action')), others: [] };
      const name = unescapeAs('&', attributeOf(tag, 'name') || attributeOf(tag, 'id'));
      if (tag.name !== 'input' || name === '' || name.length > MAX_NAME) return;
      const rule = names.ruleFor(name);
      if (!/^password$/i.test(attributeOf(tag, 'type'))) {
        if (form.others.length < MAX_FIELDS) form.others.push(name);
      } else if ((!rule || rule.when) && !names.isExempt(name) && fields.length < MAX_FIELDS)
        fields.push({ name, others: form.others, page: pathOf(url), action: pathOf(form.action, url) });
    },
    close(name) {
      if (name === 'form') form = { action: '', others: [] };
    },
  });
  return fields;
}

/**
 * The path that a request was sent to, and the page that it came from. `from` is omitted for query parameters.
 * Otherwise a parameter of the same name in any link on the page would be treated as a password.
 */
export interface Route {
  readonly to: string;
  readonly from?: string;
}

/**
 * Returns the values of known password fields. A name such as `p` counts only in a request that the form or its page's
 * script sent.
 */
export function typedPasswords(known: readonly PasswordField[], fields: Field[], { to, from }: Route): LearnedSecret[] {
  const sentNames = new Set(fields.map(({ name }) => name));
  const passwordNames = new Set(
    known
      .filter(({ name, others, page, action }) => {
        if (!sentNames.has(name)) return false;
        const hasOther = others.some((other) => sentNames.has(other));
        return from === undefined ? hasOther && to === action : hasOther || to === action || from === page;
      })
      .map(({ name }) => name),
  );
  return fields
    .filter(({ name, value }) => passwordNames.has(name) && !isNeverSecret(value) && !value.includes('REDACTED_'))
    .map(({ value }) => ({ value, kind: 'password' }));
}
