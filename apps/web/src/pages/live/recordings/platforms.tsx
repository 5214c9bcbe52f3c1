// Instructions for trusting the project's CA and setting the system proxy. The user follows them by hand, because
// Harken never changes system settings.
import { type ReactNode, useState } from 'react';
import { Snippet } from '../../../ui/copy.tsx';
import { Tabs } from '../../../ui/tabs.tsx';
import { CA_FILE, PemLink } from './pem-link.tsx';

const PLATFORMS = {
  macOS: {
    trust: 'Add it to your login keychain:',
    command: `security add-trusted-cert -r trustRoot -k ~/Library/Keychains/login.keychain-db ${CA_FILE}`,
    proxy:
      'In System Settings, open Network, your connection, Details and Proxies. Turn on both web proxies, HTTP and HTTPS.',
  },
  Windows: {
    trust: "Add it to your own account's root certificates:",
    command: `certutil -user -addstore Root ${CA_FILE}`,
    proxy: 'In Settings, open Network & internet and Proxy, and set up a proxy server by hand.',
  },
  Linux: {
    trust: "On Debian and Ubuntu the first line is for most programs, and the second for Chrome's own store:",
    command: `sudo cp ${CA_FILE} /usr/local/share/ca-certificates/ && sudo update-ca-certificates\ncertutil -d sql:$HOME/.pki/nssdb -A -t C,, -n Harken -i ${CA_FILE}`,
    proxy:
      "In GNOME's Settings, open Network and Proxy, and choose Manual. Programs in a terminal read http_proxy and https_proxy.",
  },
  Firefox: {
    trust:
      'In Settings, open Privacy & Security, View Certificates and Authorities. Import it, and trust it to identify websites.',
    proxy: 'In Settings, open Network Settings, choose the manual configuration, and use it for HTTPS too.',
  },
  iOS: {
    trust:
      'Open it in Safari and install the profile in Settings. Then turn it on under General, About, Certificate Trust Settings.',
    proxy: 'In the Wi-Fi settings of your network, set Configure Proxy to Manual, with Authentication on.',
  },
  Android: {
    trust:
      'In the security settings, install it as a CA certificate. Chrome then trusts it, and an app only if its network security configuration says so.',
    proxy: 'Edit your Wi-Fi network, and set Proxy to Manual. Chrome asks for the password; many apps cannot.',
  },
};
type Platform = keyof typeof PLATFORMS;
const TABS = (Object.keys(PLATFORMS) as Platform[]).map((value) => ({ value, label: value }));

export function Platforms({
  address,
  caCertificate,
  caFingerprint,
}: Record<'address' | 'caCertificate' | 'caFingerprint', string>): ReactNode {
  const [platform, setPlatform] = useState<Platform>('macOS');
  const steps = PLATFORMS[platform];
  const { hostname, port, protocol } = new URL(address);
  return (
    <section>
      <h2>Set up a device</h2>
      <Tabs label="Platform" tabs={TABS} value={platform} onChange={setPlatform}>
        <ol className="device-steps">
          <li>
            Download <PemLink pem={caCertificate} />. Its SHA-256 fingerprint is{' '}
            <span className="mono">{caFingerprint}</span>.
          </li>
          <li>
            {steps.trust}
            {'command' in steps && <Snippet label="Trust the certificate" text={steps.command} />}
          </li>
          <li>
            {steps.proxy} The server is <span className="mono">{hostname}</span> and the port{' '}
            <span className="mono">{port || (protocol === 'https:' ? 443 : 80)}</span>. The user is{' '}
            <span className="mono">harken</span>, and each recording has its own password.
          </li>
          <li>
            Afterwards, turn the proxy off and remove the certificate. While a device trusts the certificate, this
            service can impersonate any site to it.
          </li>
        </ol>
      </Tabs>
    </section>
  );
}
