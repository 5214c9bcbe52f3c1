// Recognises names in paths by comparing the runs. `/users/ada` in one run and `/users/grace` in the other are one
// endpoint, although neither run shows that alone.
import { isCollection, isRouteWord, isSlug } from '../endpoints/slugs.ts';
import type { Shape } from '../models/shape/shape.ts';
import type { Group } from './profile.ts';

const SINGULAR = /^(?:user|people|profile|author|org|team|item|store|shop|search|u)$/;
const EXTENSION = /\.(?:json|html?|png|jpe?g|webp|avif|gif)$/;
const OUTLINE_DEPTH = 3;

/**
 * A group of entries from one run, with the segments of its address. The segments that are recognised as ids are
 * replaced step by step.
 */
export interface GroupAddress {
  readonly group: Group;
  readonly isBase: boolean;
  readonly segments: string[];
}

/** A path segment that occurs at the same position in one or more addresses. */
interface Segment {
  readonly text: string;
  readonly users: GroupAddress[];
  /** The JSON fields in the responses of the addresses that end with this segment. */
  readonly fields: Set<string>;
}

function addFields(shape: Shape, fields: Set<string>, path = '', depth = 0): void {
  if (shape.array) addFields(shape.array.items, fields, `${path}[]`, depth);
  else if (shape.object && depth < OUTLINE_DEPTH)
    for (const [key, inner] of Object.entries(shape.object.keys)) addFields(inner, fields, `${path}.${key}`, depth + 1);
  else if (shape.count > 0) fields.add(path);
}

const isIn = ({ users }: Segment, isBase: boolean): boolean => users.some((user) => user.isBase === isBase);
const isOneSided = (word: Segment): boolean => isIn(word, true) !== isIn(word, false);

/**
 * Returns the segments at one position that are names of things. A segment whose responses have different fields from
 * all the others is a route, not a name.
 */
function namesAmong(words: readonly Segment[], parent: string): Segment[] {
  const holders = new Map<string, number>();
  for (const { fields } of words) for (const field of fields) holders.set(field, (holders.get(field) ?? 0) + 1);
  const canTell = words.filter(({ fields }) => fields.size > 0).length > 1;
  const isAlike = ({ fields }: Segment): boolean =>
    !canTell || [...fields].filter((field) => (holders.get(field) ?? 0) > 1).length * 2 >= fields.size;
  const isEchoed = ({ text, users }: Segment): boolean => users.some(({ group }) => group.echoed.has(text));
  const couldBeName = ({ text, users }: Segment): boolean =>
    !isRouteWord(text) &&
    !/\.(?:m?js|css|map|wasm|woff2?|svg|php|aspx?|xml|txt)$/.test(text) &&
    (isCollection(parent) ||
      SINGULAR.test(parent) ||
      // In a page's URL, a title often follows an id or a date. In an API, that position names a sub-resource.
      (parent === '{id}' && isSlug(text) && users.every(({ group }) => group.resourceType === 'document')));
  const candidates = words.filter(
    (word) => isAlike(word) && (word.text === '{id}' || isEchoed(word) || couldBeName(word)),
  );
  const areExchanged = [true, false].every((isBase) =>
    candidates.some((word) => isOneSided(word) && isIn(word, isBase)),
  );
  const names = candidates.filter(
    (word) => word.text === '{id}' || isEchoed(word) || isSlug(word.text) || (areExchanged && isOneSided(word)),
  );
  return names.some(isOneSided) ? names : [];
}

/** Replaces names with `{id}`. It works from left to right, because one name may be followed by another. */
export function replaceNames(all: readonly GroupAddress[]): void {
  for (let at = 2, left = all; left.length > 0; at += 1) {
    left = left.filter(({ segments }) => segments.length > at);
    const places = new Map<string, Map<string, Segment>>();
    for (const user of left) {
      const [place, text] = [user.segments.slice(0, at).join('/'), user.segments[at]?.replace(EXTENSION, '') ?? ''];
      if (text === '' || (text !== '{id}' && text.includes('{'))) continue;
      const words = places.get(place) ?? new Map<string, Segment>();
      const word = words.get(text) ?? { text, users: [], fields: new Set<string>() };
      places.set(place, words.set(text, word));
      word.users.push(user);
      if (user.segments.length === at + 1) addFields(user.group.shapes.response, word.fields);
    }
    for (const [place, words] of places)
      for (const { text, users } of namesAmong([...words.values()], place.slice(place.lastIndexOf('/') + 1)))
        for (const { segments } of users) segments[at] = `{id}${segments[at]?.slice(text.length)}`;
  }
}
