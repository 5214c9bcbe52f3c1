// Recognises source code in stack traces and error pages, where `password = form.get("password")` contains no password.
import { looksGenerated } from '../generated.ts';

const NAME = String.raw`[$@#]?[a-z_][\w]*`;
const CHAIN = new RegExp(String.raw`^[!(*&]*(?:(?:await|new|yield) )?(${NAME}(?:(?:[?!]?\.|->|::)${NAME})*)(.?)`, 'i');
const OBJECT = /^[$@]?_?(?:self|this|cls|req|request|process|os|env|settings|config|options|opts|args|params)$/i;
const NAMES_A_SECRET = /pass|pwd|token|key|secret|auth|cred|sess|cookie|nonce|sig/i;
const TYPE_OR_NOTHING = /^(?:none|nil|null|undefined|true|false|str|string|bytes|int|number|bool|boolean|any)$/i;
/**
 * Matches the text before a name in code: a line that begins with a keyword, an open argument list, or an object
 * member.
 */
const CODE_BEFORE =
  /(?:^|[\n>|])\s*(?:def|const|let|var|return|if|function|public|private|final|val)\b[^\n]*$|(?:\(|\w, )$|(?:self|this)(?:\.|->)$|\$$/;

/** Returns whether the unquoted value at `start` is a code expression and not data. */
export function isExpression(text: string, start: number, before: string): boolean {
  const [whole = '', chain = '', next = ''] = CHAIN.exec(text.slice(start, start + 120)) ?? [];
  const names = chain.split(/[?!]?\.|->|::/);
  if (chain === '' || names.some(looksGenerated) || /\d\d/.test(chain)) return false;
  const after = text.slice(start + whole.length - next.length, start + whole.length + 120);
  if (/^(?:\([^\n]*\)|\[[^\n]*\]|\(\{?\r?\n)/.test(after)) return true;
  if (!/^(?:[\s,;:)<"'|]|&\w+;|\\n|$)/.test(after)) return false;
  if (names.length > 1) return OBJECT.test(names[0] ?? '') || NAMES_A_SECRET.test(names.at(-1) ?? '');
  const isInCode = CODE_BEFORE.test(before) || /^[,;)]\s*?(?:\n|\\n|<|$)/.test(after);
  return isInCode && !/\d/.test(chain) && (TYPE_OR_NOTHING.test(chain) || NAMES_A_SECRET.test(chain));
}

/** Matches the prefix of a bound attribute in Vue, Alpine and Angular. `BINDING_NAME` covers Lit and AngularJS. */
const BINDING = /(?:\s(?:v-bind|x-bind|v-model)?:|\s[[(@]{1,2})$/;
const BINDING_NAME = /^(?:(?:data-)?ng-|\.)/;
const POINTS_AT_ELEMENT = /toggle|target|field|input|match|confirm|selector|show|reveal/;
const SELECTOR = /^[#.][a-z]+(?:[_-][a-z]+)*$/i;

/** Returns whether an attribute holds a template expression or a selector, as in `:token="user.token"`. */
export function isTemplateAttribute(before: string, name: string, value: string): boolean {
  if (/\d/.test(value) || /^(?:['`]|&\w+;|&#)/.test(value) || value.split(/\W+/).some(looksGenerated)) return false;
  if (BINDING.test(before) || BINDING_NAME.test(name)) return true;
  if (name.startsWith('data-') && SELECTOR.test(value) && POINTS_AT_ELEMENT.test(name)) return true;
  return /[.(]/.test(value) && isExpression(value, 0, '');
}

/**
 * Returns whether a quoted value is only the name of a field, as in the line `TOKEN_FIELD = "csrf_token"` of a stack
 * trace.
 */
export function isNameConstant(assignment: string, value: string): boolean {
  return assignment === ' = ' && /^[a-z_-]*(?:_|-|^)(?:password|token|key|secret)$/i.test(value) && value.length < 24;
}
