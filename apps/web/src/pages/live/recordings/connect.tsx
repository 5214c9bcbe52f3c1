import { getProxyAccess } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { Snippet } from '../../../ui/copy.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { CA_FILE, PemLink } from './pem-link.tsx';

export function Connect(): ReactNode {
  const { target } = useCaptureLocation();
  return (
    <Loaded query={useOperation(getProxyAccess, target)}>
      {({ proxyUrl, caCertificate = '', secureProxyUrl = '', proxyCaCertificate }) =>
        proxyUrl && (
          <>
            <p>
              Send traffic through this proxy, from a client that trusts <PemLink pem={caCertificate} />. The Record
              page shows{' '}
              <Link to="/projects/$project/record" params={{ project: target.project }}>
                how to set up a device
              </Link>
              .
            </p>
            <Snippet label="Proxy URL" text={proxyUrl} />
            <Snippet label="With curl" text={`curl --proxy '${proxyUrl}' --cacert ${CA_FILE} https://example.com/`} />
            <details>
              <summary>Connect over TLS, so that the password is encrypted</summary>
              <Snippet label="Secure proxy URL" text={secureProxyUrl} />
              {proxyCaCertificate && (
                <p>
                  For this the client must also trust <PemLink pem={proxyCaCertificate} file="harken-proxy-ca.crt" />,
                  as with curl's <code>--proxy-cacert</code>.
                </p>
              )}
            </details>
          </>
        )
      }
    </Loaded>
  );
}
