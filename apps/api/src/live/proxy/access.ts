// Gives clients the address, credentials and certificates that they need to use the shared proxy.
import { X509Certificate } from 'node:crypto';
import { getProxy, getProxyAccess } from '@harken/contract';
import { type Handler, handle, type ProjectContext, type ResultOf } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { findCapture } from '../../store/captures/find.ts';
import { findRecording } from '../recorders/keys.ts';
import { requireStarter } from '../recorders/status.ts';
import { authorityOf, OWN_PORT } from './authorities.ts';
import type { SharedProxy } from './shared.ts';

export async function proxyAccess(
  { services, project }: ProjectContext,
  password: string,
): Promise<Omit<ResultOf<typeof getProxyAccess>, 'capture'>> {
  const { publicUrl, tls } = services.settings.proxy;
  const { protocol, hostname, port } = new URL(publicUrl);
  // Always include the port, because clients assume different default ports for a proxy than for a server.
  const withScheme = (scheme: string): string =>
    `${scheme}//harken:${password}@${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
  return {
    proxyUrl: withScheme(protocol),
    caCertificate: (await authorityOf(services, project.key)).cert,
    secureProxyUrl: withScheme('https:'),
    proxyCaCertificate: tls ? undefined : (await authorityOf(services, OWN_PORT)).cert,
  };
}

export function accessHandlers(proxy: SharedProxy): Handler[] {
  return [
    handle(getProxyAccess, async (input, context) => {
      const capture = await readTraffic(context, (sql) => findCapture(sql, context, input.capture ?? 'live'));
      requireStarter(context, capture);
      const password = (await findRecording(context.services, capture.key))?.access.password;
      return { capture: capture.id, ...(password && (await proxyAccess(context, password))) };
    }),

    handle(getProxy, async (_input, { services, project }) => {
      const rows = await services.sql<{ capture: string; name: string; totalRequests: number; stopsAt: Date }[]>`
        select id as capture, left(name, 60) as name, entry_count as "totalRequests", stops_at as "stopsAt"
        from recordings r join captures on key = capture_key where r.project_key = ${project.key} and source not in ('replay', 'mock') order by created_at desc
      `;
      const { cert } = await authorityOf(services, project.key);
      return {
        running: !proxy.unavailableReason,
        address: proxy.unavailableReason ? undefined : services.settings.proxy.publicUrl,
        reason: proxy.unavailableReason,
        recordings: rows.map((row) => ({ ...row, stopsAt: row.stopsAt.toISOString() })),
        caCertificate: cert,
        caFingerprint: new X509Certificate(cert).fingerprint256,
      };
    }),
  ];
}
