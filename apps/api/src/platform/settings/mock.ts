import { isIPv6 } from 'node:net';
import { z } from 'zod';

export interface MockSettings {
  /** This is undefined if the built-in mock is switched off. */
  readonly port?: number;
  readonly isPortChosen: boolean;
  readonly publicUrl: string;
  readonly external?: { readonly url: string; readonly project?: string };
}

const MOCK_PORT = '4282';
const isPort = (text: string): boolean => /^[1-9]\d*$/.test(text) && Number(text) <= 65_535;

export const mockVariables = z.object({
  HARKEN_MOCK_PORT: z
    .string()
    .refine((port) => port === 'off' || isPort(port), 'must be a port from 1 to 65535, or off')
    .optional()
    .describe("The built-in mock's port, on `HARKEN_HOST`, or `off`. Default `4282`"),
  HARKEN_MOCK_PUBLIC_URL: z
    .string()
    .refine(
      (url) => /^https?:\/\/[^/?#@]+(?:\/[\w.~-]+)*\/*$/.test(url) && URL.canParse(url),
      'must be an http or https URL with no user or query, such as https://mocks.example.test',
    )
    .optional()
    .describe("Where clients reach the built-in mock. Default: the public URL's host, with the mock's port"),
  MOCKSERVER_HOST: z
    .string()
    .refine((host) => isIPv6(host) || /^[\w.-]+$/.test(host), 'must be an address or host name, with no scheme or port')
    .optional()
    .describe('An external MockServer, for one project. Default `localhost` if the port is set'),
  MOCKSERVER_PORT: z
    .string()
    .refine(isPort, 'must be a port from 1 to 65535')
    .optional()
    .describe('Its port. Default `1080` if the host is set'),
  HARKEN_MOCKSERVER_PROJECT: z
    .string()
    .optional()
    .describe('The id or name of the project that it serves. Default: the first'),
});

export function readMockSettings(data: z.output<typeof mockVariables>, service: URL): MockSettings {
  const {
    HARKEN_MOCK_PORT: port = MOCK_PORT,
    MOCKSERVER_HOST: host = 'localhost',
    MOCKSERVER_PORT: externalPort = '1080',
  } = data;
  const publicUrl =
    data.HARKEN_MOCK_PUBLIC_URL?.replace(/\/+$/, '') ??
    `http://${service.hostname}:${port === 'off' ? MOCK_PORT : port}`;
  if (data.HARKEN_MOCK_PUBLIC_URL && new URL(publicUrl).origin === service.origin)
    throw new Error("HARKEN_MOCK_PUBLIC_URL must not have the dashboard's origin, since a mock can serve any script.");
  const isExternal = Boolean(data.MOCKSERVER_HOST ?? data.MOCKSERVER_PORT);
  return {
    port: port === 'off' ? undefined : Number(port),
    isPortChosen: data.HARKEN_MOCK_PORT !== undefined,
    publicUrl,
    external: isExternal
      ? { url: `http://${isIPv6(host) ? `[${host}]` : host}:${externalPort}`, project: data.HARKEN_MOCKSERVER_PROJECT }
      : undefined,
  };
}
