import { z } from 'zod';
import { expectedArgument } from '../expected.ts';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { READ } from '../traffic.ts';

const PLACEHOLDERS = ['{requestId}', '{traceId}', '{time}', '{from}', '{to}'];

/** Only one word in braces is a placeholder, so that a template can hold JSON or a query such as `{app="shop"}`. */
export const LINK_PLACEHOLDER: RegExp = /\{\w+\}/g;

function problemWith(template: string, idPlaceholder: string): string | undefined {
  const authority = /^https?:\/\/([^/\\?#]+)/i.exec(template)?.[1];
  if (authority === undefined) return 'must start with http:// or https:// and a host';
  // Captured text must never choose the site that a link opens.
  if (/[{}]/.test(authority)) return 'must not have a placeholder in its host or port';
  // Every member of the project can read the template.
  if (authority.includes('@')) return 'must not contain a user name or a password';
  if (/[\s\p{Cc}]/u.test(template) || !URL.canParse(template)) return 'must be a valid URL, with spaces written as %20';
  if (template.match(LINK_PLACEHOLDER)?.some((name) => !PLACEHOLDERS.includes(name)))
    return `must use only the placeholders ${PLACEHOLDERS.join(', ')}`;
  return template.includes(idPlaceholder) ? undefined : `must contain ${idPlaceholder}`;
}

const templateWith = (idPlaceholder: string) =>
  z
    .string()
    .trim()
    .max(2000)
    .superRefine((template, context) => {
      const message = template && problemWith(template, idPlaceholder);
      if (message) context.addIssue({ code: 'custom', message });
    })
    .optional()
    .describe(`An http(s) URL with ${idPlaceholder}, and optionally {time}, {from} and {to}. Empty removes it`);

const templates = z.object({ logs: z.string().nullable(), trace: z.string().nullable() });
export type LinkTemplates = z.output<typeof templates>;

export const getLinkTemplates = defineOperation({
  name: 'get_link_templates',
  description: "The URL templates through which a finding links to the team's logs and traces.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/link-templates' },
  input: z.strictObject({}),
  output: templates,
});

export const setLinkTemplates = defineOperation({
  name: 'set_link_templates',
  description: 'Sets the URL templates for request ids and trace ids. Arguments that you leave out are not changed.',
  access: { by: 'project', role: 'admin', scope: 'manage' },
  route: { method: 'PATCH', path: '/api/v1/link-templates' },
  input: z.strictObject({
    logs: templateWith('{requestId}'),
    trace: templateWith('{traceId}'),
    expected: expectedArgument,
  }),
  output: templates,
});

export const linkTemplatesArea: Area = { name: 'link-templates', operations: [getLinkTemplates, setLinkTemplates] };
