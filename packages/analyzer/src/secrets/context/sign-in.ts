// Finds passwords in sign-in requests that do not name them, such as {"method": "auth.login", "params": ["ada",
// "Tulip-Harbor-72!"]}.
import { requestCookies, responseCookies } from '../../http/cookies.ts';
import { type Entry, headerValue } from '../../http/entry.ts';
import { looksGenerated, looksLikePassword } from '../generated.ts';
import { isMeaningless } from '../name-rules.ts';
import type { Names } from '../names.ts';
import { isNeverSecret, isUrlOrPath, isUuid, UNGUESSABLE_LENGTH } from '../values.ts';
import type { LearnedSecret } from '../vault.ts';
import { type Field, LONGEST_READ } from './fields.ts';

/** A sign-in is `certain` if its path or method says so, and `likely` if the request only behaves like one. */
export type Certainty = 'certain' | 'likely';

const VERB = String.raw`(?:log[_-]?[io]n|sign[_-]?(?:in|on|up)|authenticate|(?:change|set|reset|check|verify)[_-]?password|getUsersBlogs)`;
const IN_PATH = new RegExp(String.raw`(?<![a-z])(?:user|do|api)?${VERB}(?![a-z])|/auth(?:\.\w+|/)?$`, 'i');
const IN_QUERY = new RegExp(
  String.raw`(?:^|&)(?:action|act|do|op|cmd|method|task|_task|_action|route|r|m|a|type)=[\w./]{0,20}${VERB}(?:&|$)`,
  'i',
);
const METHOD_FIELD =
  /^(?:method|methodName|action|op|operation|cmd|command|type|event|target|func|function|do|service)$/i;
const METHOD = new RegExp(String.raw`^(?:[\w./:-]*[._/:-])?(?:(?:user|do)?${VERB}(?:With\w+|User|Async)?|auth)$`, 'i');
const MENTIONS_METHOD = /log[_-]?[io]n|sign[_-]?(?:in|on|up)|auth(?!or)|password|getUsersBlogs/i;
const SOAP_METHOD = new RegExp(String.raw`Body[^<>]*>\s*<(?:[\w-]+:)?${VERB}`, 'i');
/** XML-RPC interfaces such as the one in WordPress take a user name and a password in every call. */
const XML_RPC = '<methodCall>';
const ISSUES_TOKEN = /"\w{0,12}(?:token|jwt|session_?id|ticket)"\s*:\s*"[^"]{16}/i;
const LONGEST_REPLY = 16_384;

const USER_FIELD = /^(?:u|usr|user(?:_?(?:name|id))?|login|log|email|account)$/i;
export const EMAIL: RegExp = /^[^\s@]+@[^\s@]+\.[a-z]{2,}$/i;
const USER_NAME = /^(?:[\w-]+\\)?[A-Za-z][a-z]*(?:[._-][a-z]+){0,2}\d{0,4}$/;
/**
 * Matches common values that are not passwords: languages, versions, dates, time zones, media types, enum values and
 * user agents.
 */
const CONSTANT =
  /^(?:on|off|yes|no|[a-z]{2}(?:[_-][A-Za-z]{2})?|-?\d{1,3}|\d{10}|\d{13}|v?\d+(?:\.\d+)+|\d{4}-\d\d-\d\d(?:[T ][\d:.Z+-]+)?|[A-Za-z]+\/[A-Za-z_+/-]+|[A-Z]+(?:_[A-Z]+)+|Mozilla\/.*|(?:[a-z\d-]+\.){2,}[a-z]{2,}|UTC|(?:utf|UTF)-?8|json|xml|password|web)$/;

/** Returns whether the response gives a credential to a client that had none. */
function issuesCredential({ request, response }: Entry, names: Names): boolean {
  if (headerValue(request.headers, 'authorization') !== undefined) return false;
  const { body } = response;
  if (body.state === 'text' && body.text.length < LONGEST_REPLY && ISSUES_TOKEN.test(body.text)) return true;
  const issued = responseCookies(response.headers).filter(
    ({ name, value, attributes }) =>
      value.length >= UNGUESSABLE_LENGTH && (attributes.has('httponly') || names.ruleFor(name)),
  );
  return issued.some(({ name }) => !requestCookies(request.headers).some((cookie) => cookie.name === name));
}

/**
 * Returns whether a body or message calls a sign-in method. `fields` is called only after a quick test of the text
 * passes.
 */
export function callsSignIn(text: string, fields: () => Field[]): boolean {
  if (text.length > LONGEST_READ || !MENTIONS_METHOD.test(text)) return false;
  const isMethod = ({ name, value }: Field, at: number): boolean =>
    (METHOD_FIELD.test(name) || (name === '' && at === 0)) && value.length < 100 && METHOD.test(value);
  return SOAP_METHOD.test(text) || fields().some(isMethod);
}

export function hasSignInPath(url: string): boolean {
  if (!MENTIONS_METHOD.test(url)) return false;
  const [, path = '', query = ''] = /^[^/]*\/\/[^/?#]*([^?#]*)\??([^#]*)/.exec(url) ?? [];
  return IN_PATH.test(path) || IN_QUERY.test(query);
}

export function behavesAsSignIn(entry: Entry, body: string, names: Names): boolean {
  return body.length <= LONGEST_READ && (body.includes(XML_RPC) || issuesCredential(entry, names));
}

function isUnnamed({ name, value }: Field, names: Names): boolean {
  if (!isMeaningless(name) || USER_FIELD.test(name) || names.isExempt(name) || value.includes('REDACTED_'))
    return false;
  const isOther = isNeverSecret(value) || isUrlOrPath(value) || EMAIL.test(value) || CONSTANT.test(value);
  return !isOther && !(value.length < 100 && METHOD.test(value)) && !value.includes('\n');
}

function isToken(value: string): boolean {
  return value.length >= 20 && looksGenerated(value) && !/[!@#$%^&*]/.test(value) && !isUuid(value);
}

/** Returns the candidates that look most like a password. If none stands out, it returns all of them. */
function likeliest(values: string[]): string[] {
  const strong = values.filter((value) => looksLikePassword(value) && !USER_NAME.test(value) && !isUuid(value));
  if (strong.length > 0) return strong;
  const numbered = values.filter(looksLikePassword);
  return numbered.length > 0 ? numbered : values;
}

/** Returns the secrets among the unnamed strings of a sign-in request. */
export function unnamedSecrets(fields: Field[], certainty: Certainty, names: Names): LearnedSecret[] {
  // If the password has a name or is already redacted, the other strings are not passwords.
  const hasPassword = ({ name, value }: Field): boolean =>
    value.includes('REDACTED_password_') || (names.ruleFor(name)?.kind === 'password' && !isNeverSecret(value));
  if (fields.some(hasPassword)) return [];
  const unnamed = fields.filter((field) => isUnnamed(field, names)).map(({ value }) => value);
  const isUser = ({ name, value }: Field): boolean => USER_FIELD.test(name) || EMAIL.test(value);
  const typed = unnamed.filter((value) => !isToken(value));
  const namesUser = fields.some(isUser);
  const isUserFirst = !namesUser && unnamed.length > 1 && USER_NAME.test(typed[0] ?? '');
  const passwords = likeliest(isUserFirst ? typed.slice(1) : typed);
  const found = (values: string[], kind: LearnedSecret['kind']): LearnedSecret[] =>
    values.map((value) => ({ value, kind }));
  if (certainty === 'certain') return [...found(unnamed.filter(isToken), 'token'), ...found(passwords, 'password')];
  // A password comes directly after the user name.
  const followsUser = (value: string): boolean => {
    const previous = fields[fields.findIndex((field) => field.value === value) - 1];
    return (
      previous !== undefined && (isUser(previous) || (isMeaningless(previous.name) && USER_NAME.test(previous.value)))
    );
  };
  return found(
    passwords.filter((value) => looksLikePassword(value) && !isUuid(value) && followsUser(value)),
    'password',
  );
}

export const MAKES_ACCOUNT: RegExp =
  /(?:add|create|new|edit|update)[_.-]?(?:user|account)$|(?:user|account)s?[_.-]?(?:add|create)$|register$/i;
const MAKES_CONNECTION = /host|server|connect|proxy|remote/i;
const ADDRESS = /^(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?$|^[a-z]+:\/\//;

/**
 * Finds the password in a call that creates an account or configures a connection. It comes directly after the user
 * name.
 */
export function passwordsInSetup(text: string, read: () => Field[], names: Names): LearnedSecret[] {
  if (text.length > LONGEST_READ || !text.includes('method')) return [];
  const fields = read().filter(({ value }) => !/^\d{1,5}$/.test(value));
  const method = fields.find(({ name, value }) => /^method(?:Name)?$/.test(name) && value.length < 100)?.value ?? '';
  if (MAKES_ACCOUNT.test(method)) return unnamedSecrets(fields, 'likely', names);
  const address = fields.findIndex(({ name, value }) => isMeaningless(name) && ADDRESS.test(value));
  if (address < 0 || !MAKES_CONNECTION.test(method)) return [];
  const hasPassword = fields.some(({ name }) => names.ruleFor(name)?.kind === 'password');
  return hasPassword ? [] : unnamedSecrets(fields.slice(address + 1, address + 3), 'likely', names);
}

/** Finds a password in a `p` parameter. InfluxDB, Subsonic and others accept `u` and `p` with any request. */
export function passwordBesideUser(fields: Field[], names: Names): LearnedSecret[] {
  const user = fields.find(({ name }) => USER_FIELD.test(name));
  return fields
    .filter((field) => user && field.name === 'p' && isUnnamed(field, names) && !isUrlOrPath(user.value))
    .filter(
      ({ value }) =>
        !/^\d+$/.test(value) && (looksLikePassword(value) || (user?.name === 'u' && USER_NAME.test(user.value))),
    )
    .map(({ value }) => ({ value, kind: 'password' }));
}

/** Finds a credential that a sign-in's response returns under a generic name, as in `{"result": "..."}`. */
export function unnamedCredentials(fields: Field[], names: Names): LearnedSecret[] {
  return fields
    .filter(
      ({ name, value }) => (name === 'result' || isMeaningless(name)) && !names.isExempt(name) && !isUrlOrPath(value),
    )
    .filter(({ value }) => value.length >= UNGUESSABLE_LENGTH && looksGenerated(value))
    .map(({ value }) => ({ value, kind: 'token' }));
}
