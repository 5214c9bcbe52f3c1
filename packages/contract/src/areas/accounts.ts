import { z } from 'zod';
import { SERVICE_ADMIN } from '../access.ts';
import type { Area } from '../operation.ts';
import { defineOperation, ROLES } from '../operation.ts';

export const MIN_PASSWORD_LENGTH = 12;

// This uses the same rule as a browser's email field, which allows addresses such as admin@intranet.
export const emailArgument = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.html5Email, 'must be an email address, such as admin@example.test');
export const passwordArgument = z.string().min(1).max(1024);
export const newPasswordArgument = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `must have at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(1024);
export const codeArgument = z.string().min(1).max(200).describe('The part of the link after #');

export const projectRow = z.object({ id: z.string(), name: z.string(), role: z.enum(ROLES) });
export type ProjectRow = z.output<typeof projectRow>;

export const me = z.object({
  id: z.string(),
  email: z.string(),
  serviceAdmin: z.boolean(),
  hasPassword: z.boolean().describe('Whether they can sign in with one'),
  projects: z.array(projectRow),
  publicUrl: z.string().describe('Where clients reach this service'),
});
export type Me = z.output<typeof me>;

export const getSetupStatus = defineOperation({
  name: 'get_setup_status',
  description: 'Says whether the service still needs its first admin, and how people sign in.',
  access: { by: 'anyone' },
  route: { method: 'GET', path: '/api/v1/setup' },
  input: z.strictObject({}),
  output: z.object({
    needed: z.boolean(),
    passwords: z.boolean(),
    singleSignOn: z.string().optional().describe('Its name, if it is on. A browser begins it at /sso/start'),
  }),
});

export const completeSetup = defineOperation({
  name: 'complete_setup',
  description: "Makes the first admin and a project named `default`, with the setup link's code, and signs them in.",
  access: { by: 'anyone' },
  route: { method: 'POST', path: '/api/v1/setup', status: 201 },
  input: z.strictObject({ code: codeArgument, email: emailArgument, password: newPasswordArgument }),
  output: me,
});

export const signIn = defineOperation({
  name: 'sign_in',
  description: 'Checks a password and sets the session cookie.',
  access: { by: 'anyone' },
  route: { method: 'POST', path: '/api/v1/sessions', status: 201 },
  input: z.strictObject({ email: emailArgument, password: passwordArgument }),
  output: me,
});

export const signOut = defineOperation({
  name: 'sign_out',
  description: 'Ends this session.',
  access: { by: 'person' },
  route: { method: 'DELETE', path: '/api/v1/sessions/current', status: 204 },
  input: z.strictObject({}),
  output: z.object({}),
});

export const getMe = defineOperation({
  name: 'get_me',
  description: 'The signed-in person, with their projects and roles.',
  access: { by: 'person' },
  route: { method: 'GET', path: '/api/v1/me' },
  input: z.strictObject({}),
  output: me,
});

export const changePassword = defineOperation({
  name: 'change_password',
  description: "Changes the signed-in person's password and ends their other sessions.",
  access: { by: 'person' },
  route: { method: 'PUT', path: '/api/v1/me/password', status: 204 },
  input: z.strictObject({ currentPassword: passwordArgument, newPassword: newPasswordArgument }),
  output: z.object({}),
});

/**
 * The reasons why a single sign-on can fail. The service puts one in the fragment of the URL of the page that explains
 * it.
 */
export type SsoRefusal =
  | 'expired'
  | 'denied'
  | 'provider'
  | 'setup'
  | 'no_email'
  | 'bad_email'
  | 'unverified'
  | 'verification_unknown'
  | 'groups_omitted'
  | 'domain'
  | 'unknown'
  | 'taken'
  | 'disabled';

const personRow = z.object({
  id: z.string(),
  email: z.string(),
  serviceAdmin: z.boolean(),
  adminByGroup: z.boolean().describe('A group at the sign-on provider makes them an admin of the service'),
  disabled: z.boolean(),
  hasPassword: z.boolean(),
  hasSingleSignOn: z.boolean(),
  projects: z.array(z.string()),
  onlyAdminOf: z.array(z.string()).describe('Their projects that have no other enabled admin'),
});

export type PersonRow = z.output<typeof personRow>;

export const listPeople = defineOperation({
  name: 'list_people',
  description: 'Everyone who has an account, by address.',
  access: SERVICE_ADMIN,
  route: { method: 'GET', path: '/api/v1/people' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(personRow) }),
});

export const updatePerson = defineOperation({
  name: 'update_person',
  description:
    "Changes someone else's account. Disabling it ends their sign-ins, tokens, connected clients, links and invites immediately and permanently. The caller becomes an admin of each project that would be left without one.",
  access: SERVICE_ADMIN,
  route: { method: 'PATCH', path: '/api/v1/people/:id', status: 204 },
  input: z.strictObject({ id: z.guid(), disabled: z.boolean().optional(), serviceAdmin: z.boolean().optional() }),
  output: z.object({}),
});

export const accountsArea: Area = {
  name: 'accounts',
  operations: [getSetupStatus, completeSetup, signIn, signOut, getMe, changePassword, listPeople, updatePerson],
};
