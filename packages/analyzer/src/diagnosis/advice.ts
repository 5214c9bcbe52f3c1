// Chooses the fix for a failure that no specific rule explains: by what the server's words mean, or else by the status.
import type { Failure } from '../models/journey/journey.ts';
import type { Meaning } from '../models/message/meaning.ts';

const BY_MEANING: Record<Meaning, string> = {
  storage:
    'The application cannot write its files. Check the free disk space, and the owner and permissions of its data folder.',
  schema:
    'The database does not have the tables or columns that this code expects. Run the migrations for this release.',
  query:
    "The application's log has the query and the database's reason. After an upgrade, the usual one is a migration that was not run.",
  dependency:
    'Check that the service it names is running, and that the application has its right host, port and credentials.',
  resources: 'The application ran out of memory or time. Raise that limit, or make the request do less work.',
  host: 'Add the public host name to the hosts that the application accepts, and make the proxy pass the Host header unchanged.',
  origin:
    "Make the proxy pass the public Host and X-Forwarded-Proto, or add the page's origin to the application's trusted origins.",
  https:
    'Use HTTPS on that connection. If a proxy ends TLS, make it send X-Forwarded-Proto, and make the application trust it.',
  csrf: 'Reload the form to get a current CSRF token, and check that the session cookie comes back with it.',
  cookies:
    'Check that the browser keeps the cookie: its Domain, Path, Secure and SameSite, and that no proxy or cache removes it.',
  size: 'Send less, or raise the size limit that the message names.',
  quota: 'Send fewer requests, wait before retrying, or raise the quota.',
  signature:
    'Check that both sides use the same key, and that no proxy changes the host, path or body that was signed.',
  'unknown session':
    'Start a new session. If there are several backends, use sticky sessions or a shared session store.',
  expired: 'Renew what has expired, by signing in again or asking for a new link or token.',
  password: 'Check the user name and password, and that the account is active in this environment.',
  unauthenticated: 'Send a valid credential, and check that no proxy removes it.',
  permission: 'Give this account or token the permission or role that the action needs.',
  format: 'Send the body in the format that its Content-Type declares, and that the endpoint accepts.',
  timeout: "Find what the application was waiting for, and make that faster, or raise the application's time limit.",
  maintenance: 'Wait for the maintenance to end, or switch maintenance mode off.',
  exception: "Fix the exception that the message names. The application's log has its stack trace.",
  field: 'Correct the field that the message names.',
};

const BY_STATUS: Record<number, string> = {
  400: 'Compare the request with what the API expects, or with one that worked.',
  401: 'The credentials were not accepted. Check that they are right, current and meant for this host.',
  403: "Check the account's permissions, and any access rule or firewall in front of the application.",
  404: 'Check the path and the id, and that this version is deployed. Behind a proxy, check whether it keeps or strips a path prefix.',
  405: 'Use a method that the Allow header lists.',
  409: 'Read the current state again, and then repeat the change.',
  412: 'Read the current state again. If nobody changed it, check whether a proxy that compresses responses alters the ETag.',
  422: 'Correct the fields that the response names.',
  502: 'The server got no valid response from a service behind it. Check that this service is up.',
  503: 'The service is down or overloaded. Check its health at that time.',
};
/** Matches a message that says no more than "it failed". */
const VAGUE =
  /^(?:\W|\d|an?\b|the\b|error|unknown|unexpected|internal|server|occurred|request|bad|failed|failure|something|went|wrong|oops|sorry|please|try|again|later|not|found|page|forbidden|unauthorized|service|unavailable|invalid)*$/i;

export function adviceOnMeaning(meaning: Meaning): string {
  return BY_MEANING[meaning];
}

export function adviceFor({ meaning, reply: { status } }: Failure): string {
  if (meaning) return BY_MEANING[meaning];
  if (status < 400) return 'Fix the problem that the message names.';
  return (
    BY_STATUS[status] ??
    (status >= 500
      ? "Look for this request in the server's log, by its time or request id."
      : "Read the response's body, and correct the request.")
  );
}

/** Returns whether the server's words say why it failed. The text of an unknown page or object may be about anything. */
export function namesCause({ meaning, text, reply }: Failure): boolean {
  return (
    meaning !== undefined ||
    (!(reply.page && reply.status >= 400) && !/^[[{]/.test(text) && !VAGUE.test(text.slice(0, 80)))
  );
}

export const SHARE_SESSIONS =
  'Keep sessions in a store that all backends share, with the same secret key, or turn on sticky sessions (affinity) in the load balancer.';
