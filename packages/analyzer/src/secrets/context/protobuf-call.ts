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
  /^(?:[A-Z][a-z]+){0,2}?(?<!Get|List|Watch|Delete|Last)(?:Log[Ii]n|Log[Oo]n|Sign[IiOo]n|Sign[Uu]p|Authenticate|(?:Change|Set|Reset|Update|Check|Verify)(?:User|Human|My|Own|Account)?Password)(?:(?:With|By|Via)\w+|User|V\d)?$|^Auth$/;
const OPENS_SESSION = /^(?:Open|Create|Start|Begin|New|Init|Establish)\w{0,12}Session$|^(?:Authorize|Unlock)\w{0,12}$/;
/** Any of these methods can return a new token for a session that exists. */
const TOUCHES_SESSION = /^(?:Open|Create|Start|Begin|New|Init|Establish|Set|Update|Extend|Renew)\w{0,12}Session$/;
const ISSUES_TOKEN =
  /^(?:(?:Get|Add|Create|Issue|Generate|Regenerate|Refresh|Renew|Reset|Rotate|Exchange)(?:[A-Z][A-Za-z]{1,20})?(?:(?:Access|Auth|Refresh|Session|Api|API|Bearer)Tokens?|A[Pp][Ii]Key|(?:Client|Webhook|Signing)Secret)|(?:Refresh|Renew|Exchange|Issue)Tokens?|RefreshSession)$/;
/** In a service for signing in, a verb alone says that the method issues a token. */
const AUTH_SERVICE_ISSUES =
  /(?:Auth|Authn|Authentication|Token|Session|Identity)(?:Service)?\/(?:Refresh|Renew|Exchange)$/;
/** These methods return a client's id and its secret. */
const REGISTERS_CLIENT = /^(?:Add|Create|Register)(?:OIDC|Oidc|OAuth2?|Oauth2?|API|Api)(?:App|Application|Client)$/;
const MAKES_KIND_OF_ACCOUNT = /^(?:Add|Create|Register|Import|Update)(?:[A-Z][a-z]+){0,2}(?:User|Account)$/;
/** These methods take the old password and the new one. */
const CHANGES_OWN_PASSWORD = /^(?:Change|Update)(?:My|Own)?Password$/;
const CHECKS_CODE =
  /^(?:Verify|Check|Confirm|Validate|Submit)\w{0,12}(?:T?OTP|Totp|Otp|MFA|Mfa|2FA|TwoFactor)\w{0,12}$/;
/** These names are also used for tokens that are no credentials, such as coins. */
const MAY_ISSUE_TOKEN = /^(?:Get|Create|Generate)?Token$/;
/** Matches the usual forms of an id, which a sign-in returns beside its token. */
const ID =
  /^(?:usr|user|org|acct?|account|team|cus|tenant|ws|req|dev|device)[_-]|^[\da-f]{24}$|^[\dA-HJKMNP-TV-Z]{26}$/;
/** Snowflake ids and the like are longer than any number that a person would choose as a password. */
const NUMERIC_ID = /^\d{15,20}$/;
/** Matches 256 bits or more in base64, without the prefix of a typed id. That is more than an id needs. */
const LONG_TOKEN = /^(?![a-z]{2,10}_)(?=.*[a-z])(?=.*[A-Z])[\w+/=-]{43,}$/;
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

/** Returns the strings of a request. A numeric id gets a name, and in the first place it stands for the user. */
function sentFields(body: string): Field[] {
  return bodyFields(body).map(({ name, value }, at) => ({
    name: NUMERIC_ID.test(value) ? (at === 0 ? 'userId' : 'id') : name,
    value,
  }));
}

/** Returns the strings that mix cases, digits and symbols as a password policy demands, wherever they are. */
function policyPasswords(fields: Field[], names: Names): LearnedSecret[] {
  const mixes = ({ value }: Field): boolean =>
    [/[a-z]/, /[A-Z]/, /\d/, /[!@#$%^&*?]/].every((kind) => kind.test(value)) && looksLikePassword(value);
  return unnamedSecrets(fields.filter(mixes), 'certain', names);
}

/** Returns the secrets of a request that creates an account. */
function accountSecrets(sent: Field[], likely: LearnedSecret[], names: Names): LearnedSecret[] {
  if (likely.length > 0) return likely;
  // With nothing but a name beside it, a generated value is the password, unless it has the form of an id.
  const last = sent.length === 2 ? (sent[1]?.value ?? '') : '';
  if (!looksGenerated(last) || isUuid(last) || ID.test(last) || !/[a-z]/.test(last) || !/[A-Z]/.test(last))
    return policyPasswords(sent, names);
  return unnamedSecrets(sent.slice(1), 'certain', names);
}

function oneTimeCodes(sent: Field[]): LearnedSecret[] {
  return sent.filter(({ value }) => /^\d{6,8}$/.test(value)).map(({ value }) => ({ value, kind: 'password' }));
}

/** `entry` has its bodies as JSON. */
export function secretsInProtobufCall(entry: Entry, names: Names): CallSecrets {
  const body = bodyText(entry.request.body);
  const { path } = addressOf(entry.url);
  const method = rpcMethodOf(path)?.replace(/^./, (first) => first.toUpperCase());
  const sent = sentFields(body);
  const received = entry.status < 300 ? bodyFields(bodyText(entry.response.body)) : [];
  const fresh = received.filter(({ value }) => !sent.some((field) => field.value === value));
  const response = tokensIn(fresh, names).filter(({ value }) => !JWT.test(value));
  const hasJwt = fresh.some(({ value }) => JWT.test(value));
  if (CHANGES_OWN_PASSWORD.test(method ?? '')) {
    // The old password is often weaker than the new one, and can look like a user name. So each is judged alone.
    const alone = sent.slice(-2).flatMap((field) => unnamedSecrets([field], 'certain', names));
    const request = [
      ...unnamedSecrets(sent, 'certain', names),
      ...alone.filter(({ value }) => !isUuid(value) && !ID.test(value)),
    ];
    return { request, response };
  }
  if (method === undefined ? hasSignInPath(entry.url) : SIGNS_IN.test(method))
    return { request: unnamedSecrets(sent, 'certain', names), response };

  const name = method ?? '';
  const likely = unnamedSecrets(sent, 'likely', names);
  if (CHECKS_CODE.test(name)) return { request: oneTimeCodes(sent), response };
  if (REGISTERS_CLIENT.test(name)) return { request: [], response: response.filter(({ value }) => value.length >= 32) };
  const long = TOUCHES_SESSION.test(name) ? response.filter(({ value }) => LONG_TOKEN.test(value)) : [];
  if (ISSUES_TOKEN.test(name) || AUTH_SERVICE_ISSUES.test(path)) {
    const presented = /^(?:Refresh|Renew|Exchange)/.test(name) ? tokensIn(sent, names) : [];
    return { request: [...likely, ...presented.filter(({ value }) => !JWT.test(value))], response };
  }
  const afterEmail = sent[sent.findIndex(({ value }) => EMAIL.test(value)) + 1 || -1]?.value;
  const issues = hasJwt || response.length > 0;
  if (OPENS_SESSION.test(name) || MAY_ISSUE_TOKEN.test(name)) {
    const isTyped = ({ value }: LearnedSecret): boolean => value === afterEmail && !value.includes(' ');
    const request = likely.length > 0 || !issues ? likely : unnamedSecrets(sent, 'certain', names).filter(isTyped);
    return { request, response: request.length > 0 ? response : long };
  }
  if (long.length > 0) return { request: [...policyPasswords(sent, names), ...oneTimeCodes(sent)], response: long };
  if (MAKES_ACCOUNT.test(name) || MAKES_KIND_OF_ACCOUNT.test(name))
    return { request: accountSecrets(sent, likely, names), response: [] };
  const isAnonymous = headerValue(entry.request.headers, 'authorization') === undefined;
  if (behavesAsSignIn(entry, body, names) || (isAnonymous && hasJwt)) return { request: likely, response: [] };
  // Under any other name, the request must be little more than an email address and a password that a person chose.
  const isChosen = ({ value }: LearnedSecret): boolean =>
    value === afterEmail && looksLikePassword(value) && /[a-z]/.test(value) && /[A-Z!@#$%^&*]/.test(value);
  const token = response.filter(({ value }) => !isUuid(value) && !ID.test(value) && looksGenerated(value));
  const request = isAnonymous && token.length > 0 && sent.length <= 3 ? likely.filter(isChosen) : [];
  return { request, response: request.length > 0 ? token : [] };
}
