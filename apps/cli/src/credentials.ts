import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { readOwnFile, writeOwnFile } from './own-files.ts';

const DEFAULT_URL = 'http://127.0.0.1:4280';

const storedShape = z.object({ url: z.string(), token: z.string() });
export type Credential = z.output<typeof storedShape>;

const credentialFile = (): string => path.join(envPaths('harken', { suffix: '' }).config, 'credentials.json');

/**
 * Normalizes the service's address, so that two addresses can be compared. It removes `/mcp`, because people often
 * paste the MCP endpoint.
 */
function normalizeUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
    throw new Error(
      "The service's address must be an http or https URL with no user in it, such as https://harken.example.test.",
    );
  }
  return url.origin + url.pathname.replace(/(\/mcp)?\/*$/, '');
}

export function checkToken(text: string): string {
  const token = text.trim().replace(/^Bearer\s+/i, '');
  // Validate the token here, because fetch would quote an invalid header, including the token, in its error.
  if (/^[\w.-]+$/.test(token)) return token;
  throw new Error('That is not a Harken token. Make one in the dashboard, and copy all of it.');
}

/** Reads the stored login. A missing or damaged file counts as not logged in, and `harken login` replaces it. */
const readStored = (): Promise<Credential | undefined> => readOwnFile(credentialFile(), storedShape);

/** Stores a login, and returns the path of the file. */
export async function storeCredential(credential: Credential): Promise<string> {
  const file = credentialFile();
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeOwnFile(file, credential);
  return file;
}

export async function chooseUrl(given: string | undefined): Promise<string> {
  return normalizeUrl(given ?? (process.env.HARKEN_URL || (await readStored())?.url || DEFAULT_URL));
}

/**
 * Returns HARKEN_TOKEN, or else the stored token. A stored token is used only for the address that it was stored with.
 */
export async function findCredential(givenUrl: string | undefined): Promise<Credential | undefined> {
  const url = await chooseUrl(givenUrl);
  if (process.env.HARKEN_TOKEN) return { url, token: checkToken(process.env.HARKEN_TOKEN) };
  const stored = await readStored();
  return stored?.url === url ? stored : undefined;
}

/** Tells whether a service is configured in any way, even if there is no token for it. */
export async function isServiceConfigured(givenUrl: string | undefined): Promise<boolean> {
  return Boolean(givenUrl ?? (process.env.HARKEN_URL || process.env.HARKEN_TOKEN || (await readStored())));
}

export async function chooseCredential(givenUrl: string | undefined): Promise<Credential> {
  const found = await findCredential(givenUrl);
  if (found) return found;
  const [url, stored] = [await chooseUrl(givenUrl), await readStored()];
  const cause = stored ? `The stored token is for ${stored.url}, not ${url}.` : `There is no token for ${url}.`;
  throw new Error(`${cause} Run \`harken login ${url}\`, or set HARKEN_TOKEN.`);
}
