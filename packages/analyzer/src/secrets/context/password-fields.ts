// A field is a password if the page's form gave it `type="password"`, whatever its name.
import { unescapeAs } from '../escapes.ts';
import type { Names } from '../names.ts';
import { attributeOf, readPage } from '../page/tags.ts';
import { isNeverSecret } from '../values.ts';
import type { Learned } from '../vault.ts';
import type { Field } from './fields.ts';

export interface PasswordField {
  readonly name: string;
  /** The form's other fields. */
  readonly others: readonly string[];
  /** The paths of the page, and of where its form is sent. */
  readonly page: string;
  readonly action: string;
}

const PASSWORD_INPUT = /type\s*=\s*["']?password/i;
const MAX_FIELDS = 20;
const MAX_NAME = 100;

export function pathOf(url: string, base?: string): string {
  return URL.canParse(url, base) ? new URL(url, base).pathname : '';
}

/** The password fields of a page that their names do not give away. */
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

/** Where a request went, and from which page. A query has no `from`, since the page's links would all count. */
export interface Route {
  readonly to: string;
  readonly from?: string;
}

/** A name such as `p` means a password only in a request that the form, or its page's script, has sent. */
export function typedPasswords(known: readonly PasswordField[], fields: Field[], { to, from }: Route): Learned[] {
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
