// Matches a possible slug. A slug looks the same as a route's fixed word, so it is recognised only when many different
// ones occur at the same position.
const SLUG = /^[\p{Ll}\d%]+(?:[-_][\p{L}\d%]+)+$/u;
/**
 * Matches a segment that names a collection. `/products/blue-mug` names a product, but `/api/gift-cards` does not name
 * an "api".
 */
const COLLECTION =
  /(?<!setting|option|preference|statu|analytic)s$|^(?:blog|post|product|article|category|tag|wiki|p)$/;
/** Matches actions and views of a collection, such as `search` or `latest`. These are never the name of an item. */
const ROUTE_WORD =
  /^(?:(?:create|update|delete|remove|add|get|set|list|mark|confirm|cancel|refund|reset|send|verify|validate|bulk|batch|by|is)(?:$|[-_A-Z])|(?:me|self|current|all|new|edit|search|query|suggest(?:ions)?|autocomplete|export|import|upload|download|log-?(?:in|out)|sign-?(?:in|out|up)|register|refresh|sync|summary|stats|totals?|status|settings|preferences|config|history|latest|recent|featured|popular|trending|recommend(?:ed|ations)|(?:\w+[-_])?count|v\d+)$)/;
/** Matches an RPC service such as `shop.v1.Orders`. What follows it is a method, however many there are. */
const SERVICE = /\.[A-Z]\w*$/;
const ENOUGH_SLUGS = 3;
const ENOUGH_WORDS = 20;

export const isSlug = (word: string): boolean => SLUG.test(word);
export const isCollection = (word: string): boolean => COLLECTION.test(word);
export const isRouteWord = (word: string): boolean => ROUTE_WORD.test(word);

/** Returns the path before a segment, if that segment could be the name of an item. */
function placeOf(segments: readonly string[], position: number): string | undefined {
  const [parent = '', segment = ''] = [segments[position - 1], segments[position]];
  const couldBeName =
    position > 1 && COLLECTION.test(parent) && !SERVICE.test(parent) && segment !== '' && !/[.{]/.test(segment);
  return couldBeName ? segments.slice(0, position).join('/') : undefined;
}

/**
 * Returns a function that replaces item names with `{id}` in any of these addresses. An address is a host followed by a
 * templated path.
 */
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
