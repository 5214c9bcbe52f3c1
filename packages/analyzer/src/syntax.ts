// Exports the small parsers and formatters that the dashboard and the editors' extensions use. Nothing here needs Node
// or a library.
export { JSON_GUARD } from './body/json-body.ts';
export { requestCookies, responseCookies, type SetCookie } from './cookies.ts';
export { headerValues } from './entry.ts';
export { spellingsOf } from './filter/spellings.ts';
export { allFilters, exactTerm, filterValue } from './filter/term.ts';
export { essenceOf } from './mime.ts';
export { matcherOfListed } from './mock/literal.ts';
export { HANDLE, identityOf, kindOf } from './secrets/handles.ts';
export { clip, cutPoint } from './summary/clip.ts';
