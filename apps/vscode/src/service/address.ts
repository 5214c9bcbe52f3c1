/** One spelling for each service, so that a token or a link can be matched to it. Undefined if the text names none. */
export function serviceAddress(text: string): string | undefined {
  if (!URL.canParse(text.trim())) return undefined;
  const { protocol, username, password, origin, pathname } = new URL(text.trim());
  if (!/^https?:$/.test(protocol) || username || password) return undefined;
  // People often paste the MCP endpoint's address.
  return origin + pathname.replace(/\/+$/, '').replace(/\/mcp$/, '');
}

export const ADDRESS_RULE = 'an http or https URL with no user in it, such as https://harken.example';

/** Whether a private service could be at this address. */
export const couldBePrivate = (address: string): boolean => /^http:\/\/127\.0\.0\.1:\d+$/.test(address);
