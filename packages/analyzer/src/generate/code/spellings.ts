// Makes a restored secret use the same escaping as the original did, using the notes that redaction left on the entry.

import { identityOf } from '../../base/handles.ts';
import { objectOf, objectsOf } from '../../base/json.ts';
import type { Entry, Header, SideName } from '../../http/entry.ts';
import { counter, placeOf } from '../../secrets/spellings.ts';
import { type Encoding, isPlaceholder, type Placeholder, type Template } from './template.ts';

function respelled(placeholder: Placeholder, spelling: unknown): readonly Encoding[] {
  const { encodings, isEncodedTwice } = placeholder;
  const layers = encodings.filter((encoding) => encoding === 'url').length;
  if (spelling === 'percent') return layers < (isEncodedTwice ? 2 : 1) ? ['url', ...encodings] : encodings;
  return spelling === 'bare' ? encodings.map((encoding) => (encoding === 'url' ? 'bare' : encoding)) : encodings;
}

/**
 * Returns a function that corrects a template's escaping from the entry's notes. It counts occurrences, so call it for
 * the texts of each place in their original order.
 */
export function escapingRestorerOf(
  { extras }: Entry,
  side: SideName = 'request',
): (place: 'url' | 'body' | Pick<Header, 'name'>, template: Template) => Template {
  const [notes, count] = [objectsOf(objectOf(extras?.[side])._spellings), counter()];
  return (where, template) =>
    template.map((part) => {
      if (!isPlaceholder(part)) return part;
      const { place, identity, occurrence } = count(typeof where === 'string' ? where : placeOf(where), part.handle);
      const note = notes.find(
        (each) => each.place === place && each.identity === identity && each.occurrence === occurrence,
      );
      return note ? { ...part, encodings: respelled(part, note.spelling) } : part;
    });
}

/** Returns whether the response percent-encoded this secret, as `Set-Cookie` often does. */
export function wasPercentEncoded({ extras }: Entry, handle: string): boolean {
  const notes = objectsOf(objectOf(extras?.response)._spellings);
  return notes.some(({ identity, spelling }) => identity === identityOf(handle) && spelling === 'percent');
}
