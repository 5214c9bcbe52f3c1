// Exports the small parsers and formatters that the dashboard and the editors' extensions use. Nothing here needs Node
// or a library.
export { JSON_GUARD } from './http/json-body.ts';
export { requestCookies, responseCookies, type SetCookie } from './http/cookies.ts';
export { headerValues } from './http/entry.ts';
export { spellingsOf } from './filter/spellings.ts';
export { allFilters, exactTerm, filterValue } from './filter/term.ts';
export { essenceOf } from './http/mime.ts';
export { matcherOfListed } from './mock/literal.ts';
export { HANDLE, identityOf, kindOf } from './base/handles.ts';
export { clip, cutPoint } from './base/clip.ts';
