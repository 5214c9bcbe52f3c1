/** The part of a redirect URI that says who gets the code. */
export function destinationOf(redirectUri: string): string {
  const { protocol, host } = new URL(redirectUri);
  if (protocol === 'https:') return host;
  // The service takes plain HTTP only on loopback.
  return protocol === 'http:' ? 'a program on the same computer' : `the app that opens ${protocol}// links`;
}
