// A slug cannot be told from a route's own word by its shape, only by how many others stand in its place.
const SLUG = /^[\p{Ll}\d%]+(?:[-_][\p{L}\d%]+)+$/u;
/** `/products/blue-mug` names a product, and `/api/gift-cards` does not name an api. */
const COLLECTION =
  /(?<!setting|option|preference|statu|analytic)s$|^(?:blog|post|product|article|category|tag|wiki|p)$/;
/** What an API does with a collection, which is no member's name. */
const ROUTE_WORD =
  /^(?:(?:create|update|delete|remove|add|get|set|list|mark|confirm|cancel|refund|reset|send|verify|validate|bulk|batch|by|is)(?:$|[-_A-Z])|(?:me|self|current|all|new|edit|search|query|suggest(?:ions)?|autocomplete|export|import|upload|download|log-?(?:in|out)|sign-?(?:in|out|up)|register|refresh|sync|summary|stats|totals?|status|settings|preferences|config|history|latest|recent|featured|popular|trending|recommend(?:ed|ations)|(?:\w+[-_])?count|v\d+)$)/;
const ENOUGH_SLUGS = 3;
const ENOUGH_WORDS = 20;

export const isSlug = (word: string): boolean => SLUG.test(word);
export const isCollection = (word: string): boolean => COLLECTION.test(word);
export const isRouteWord = (word: string): boolean => ROUTE_WORD.test(word);

/** The path before a segment, if what stands there could be a name. */
function placeOf(segments: readonly string[], position: number): string | undefined {
  const [parent = '', segment = ''] = [segments[position - 1], segments[position]];
  const couldBeName = position > 1 && COLLECTION.test(parent) && segment !== '' && !/[.{]/.test(segment);
  return couldBeName ? segments.slice(0, position).join('/') : undefined;
}

/** Gives the function that turns the names in any of these into `{id}`. Each is a host and a templated path. */
export function slugTemplater(addresses: Iterable<string>): (address: string) => string {
  const places = new Map<string, Set<string>>();
  for (const address of addresses) {
    const segments = address.split('/');
    for (const [position, segment] of segments.entries()) {
      const place = placeOf(segments, position);
      if (place !== undefined) places.set(place, (places.get(place) ?? new Set<string>()).add(segment));
    }
  }
  const slugCounts = new Map(
    Array.from(places, ([place, words]) => [
      place,
      [...words].filter((word) => isSlug(word) && !isRouteWord(word)).length,
    ]),
  );
  return (address) =>
    address
      .split('/')
      .map((segment, position, segments) => {
        const place = placeOf(segments, position) ?? '';
        const isName =
          (places.get(place)?.size ?? 0) >= ENOUGH_WORDS ||
          (SLUG.test(segment) && (slugCounts.get(place) ?? 0) >= ENOUGH_SLUGS);
        return isName ? '{id}' : segment;
      })
      .join('/');
}
