// In the place of the library's own types, which leave `parse` out and bring in all of a browser's globals.
export interface Expression {
  evaluateBoolean: (options: { node: unknown; allowAnyNamespaceForNoPrefix: boolean }) => boolean;
}

declare const xpath: { parse: (expression: string) => Expression };
export default xpath;
