// Finds the password and the token in a sign-in whose messages are protobuf. No field has a name there, so a wrong guess
// would replace ordinary data. The method's name or the shape of both messages must show that the call signs in.
import { addressOf } from '../../http/address.ts';
import { bodyText, type Entry, headerValue } from '../../http/entry.ts';
import { rpcMethodOf } from '../../http/rpc-path.ts';
import { looksGenerated, looksLikePassword } from '../generated.ts';
import type { Names } from '../names.ts';
import { isUuid } from '../values.ts';
import type { LearnedSecret } from '../vault.ts';
import { bodyFields, type Field } from './fields.ts';
import { behavesAsSignIn, EMAIL, hasSignInPath, MAKES_ACCOUNT, unnamedCredentials, unnamedSecrets } from './sign-in.ts';

const SIGNS_IN =
  /^(?:[A-Z][a-z]+){0,2}?(?<!Get|List|Watch|Delete|Last)(?:Log[Ii]n|Log[Oo]n|Sign[IiOo]n|Sign[Uu]p|Authenticate|(?:Change|Set|Reset|Update|Check|Verify)(?:User)?Password)(?:(?:With|By|Via)\w+|User|V\d)?$|^Auth$/;
const OPENS_SESSION = /^(?:Open|Create|Start|Begin|New|Init|Establish)\w{0,12}Session$|^(?:Authorize|Unlock)\w{0,12}$/;
const ISSUES_TOKEN =
  /^(?:(?:Get|Create|Issue|Generate|Refresh|Renew|Rotate|Exchange)(?:(?:Access|Auth|Refresh|Session|Api|API|PersonalAccess)Tokens?|A[Pp][Ii]Key)|(?:Refresh|Renew|Exchange|Issue)Tokens?|RefreshSession)$/;
/** These names are also used for tokens that are no credentials, such as coins. */
const MAY_ISSUE_TOKEN = /^(?:Get|Create|Generate)?Token$/;
/** Matches the usual forms of an id, which a sign-in returns beside its token. */
const ID =
  /^(?:usr|user|org|acct?|account|team|cus|tenant|ws|req|dev|device)[_-]|^[\da-f]{24}$|^[\dA-HJKMNP-TV-Z]{26}$/;
const JWT = /^eyJ[\w-]+\.[\w-]+\./;

export interface CallSecrets {
  readonly request: LearnedSecret[];
  readonly response: LearnedSecret[];
}

/** Returns the generated values that may be tokens. One that looks like an id counts only if there is no other. */
function tokensIn(fields: Field[], names: Names): LearnedSecret[] {
  const all = unnamedCredentials(fields, names);
  const likely = all.filter(({ value }) => !isUuid(value) && !ID.test(value));
  const hasToken = likely.length > 0 || fields.some(({ value }) => value.includes('REDACTED_') || JWT.test(value));
  return hasToken || all.length > 1 ? likely : all;
}

/** `entry` has its bodies as JSON. */
export function secretsInProtobufCall(entry: Entry, names: Names): CallSecrets {
  const body = bodyText(entry.request.body);
  const method = rpcMethodOf(addressOf(entry.url).path)?.replace(/^./, (first) => first.toUpperCase());
  const sent = bodyFields(body);
  const received = entry.status < 300 ? bodyFields(bodyText(entry.response.body)) : [];
  const fresh = received.filter(({ value }) => !sent.some((field) => field.value === value));
  const response = tokensIn(fresh, names).filter(({ value }) => !JWT.test(value));
  const hasJwt = fresh.some(({ value }) => JWT.test(value));
  if (method === undefined ? hasSignInPath(entry.url) : SIGNS_IN.test(method))
    return { request: unnamedSecrets(sent, 'certain', names), response };

  const name = method ?? '';
  const likely = unnamedSecrets(sent, 'likely', names);
  if (ISSUES_TOKEN.test(name)) {
    const presented = /^(?:Refresh|Renew|Exchange)/.test(name) ? tokensIn(sent, names) : [];
    return { request: [...likely, ...presented.filter(({ value }) => !JWT.test(value))], response };
  }
  const afterEmail = sent[sent.findIndex(({ value }) => EMAIL.test(value)) + 1 || -1]?.value;
  const issues = hasJwt || response.length > 0;
  if (OPENS_SESSION.test(name) || MAY_ISSUE_TOKEN.test(name)) {
    const isTyped = ({ value }: LearnedSecret): boolean => value === afterEmail && !value.includes(' ');
    const request = likely.length > 0 || !issues ? likely : unnamedSecrets(sent, 'certain', names).filter(isTyped);
    return { request, response: request.length > 0 ? response : [] };
  }
  if (MAKES_ACCOUNT.test(name)) return { request: likely, response: [] };
  const isAnonymous = headerValue(entry.request.headers, 'authorization') === undefined;
  if (behavesAsSignIn(entry, body, names) || (isAnonymous && hasJwt)) return { request: likely, response: [] };
  // Under any other name, the request must be little more than an email address and a password that a person chose.
  const isChosen = ({ value }: LearnedSecret): boolean =>
    value === afterEmail && looksLikePassword(value) && /[a-z]/.test(value) && /[A-Z!@#$%^&*]/.test(value);
  const token = response.filter(({ value }) => !isUuid(value) && !ID.test(value) && looksGenerated(value));
  const request = isAnonymous && token.length > 0 && sent.length <= 3 ? likely.filter(isChosen) : [];
  return { request, response: request.length > 0 ? token : [] };
}
