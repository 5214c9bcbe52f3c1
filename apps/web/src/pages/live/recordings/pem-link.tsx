import type { ReactNode } from 'react';

export const CA_FILE = 'harken-ca.crt';

export function PemLink({ pem, file = CA_FILE }: { pem: string; file?: string }): ReactNode {
  return (
    <a download={file} href={`data:application/x-x509-ca-cert,${encodeURIComponent(pem)}`}>
      {file}
    </a>
  );
}
