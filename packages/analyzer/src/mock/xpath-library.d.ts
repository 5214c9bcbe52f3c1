// Replaces the xpath library's own types, which omit `parse` and pull in all of the browser's global types.
export interface Expression {
  evaluateBoolean: (options: { node: unknown; allowAnyNamespaceForNoPrefix: boolean }) => boolean;
}

declare const xpath: { parse: (expression: string) => Expression };
export default xpath;
