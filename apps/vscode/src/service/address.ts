/**
 * Normalizes a service's URL, so that tokens and links can be matched to it. Returns undefined if the text is not a
 * valid address.
 */
export function serviceAddress(text: string): string | undefined {
  if (!URL.canParse(text.trim())) return undefined;
  const { protocol, username, password, origin, pathname } = new URL(text.trim());
  if (!/^https?:$/.test(protocol) || username || password) return undefined;
  // Users often paste the URL of the MCP endpoint.
  return origin + pathname.replace(/\/+$/, '').replace(/\/mcp$/, '');
}

export const ADDRESS_RULE = 'an http or https URL without a user name, such as https://harken.example';

/** Returns true if this address has the form that a private service uses. */
export const couldBePrivate = (address: string): boolean => /^http:\/\/127\.0\.0\.1:\d+$/.test(address);
