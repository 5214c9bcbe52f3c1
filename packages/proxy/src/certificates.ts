// Creates a certificate authority, and the certificates with which the proxy impersonates each host.
import { createHash, createPrivateKey, generateKeyPairSync, type KeyObject, randomBytes, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import * as x509 from '@peculiar/x509';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY = 86_400_000;
/** Apple's systems refuse a server certificate that is valid for much more than a year. */
const LIFETIMES = { authority: 3650 * DAY, leaf: 90 * DAY };

/** A private key and its certificate, both in PEM format. */
export interface KeyPair {
  readonly key: string;
  readonly cert: string;
}

const newKeys = (): { publicKey: KeyObject; privateKey: KeyObject } =>
  generateKeyPairSync('ec', { namedCurve: 'P-256' });
const pemOf = (key: KeyObject): string => key.export({ type: 'pkcs8', format: 'pem' }).toString();
const spkiOf = (key: KeyObject): Buffer => key.export({ type: 'spki', format: 'der' });

interface Subject {
  readonly name: x509.Name;
  readonly publicKey: KeyObject;
  readonly lifetime: number;
  readonly extensions: x509.Extension[];
}

async function sign(
  subject: Subject,
  issuer: { key: string; name: x509.Name; publicKey: x509.PublicKey },
): Promise<string> {
  const publicKey = new x509.PublicKey(new Uint8Array(spkiOf(subject.publicKey)));
  const der = createPrivateKey(issuer.key).export({ type: 'pkcs8', format: 'der' });
  const certificate = await x509.X509CertificateGenerator.create({
    // A serial number must be positive and have no leading zero.
    serialNumber: `7f${randomBytes(15).toString('hex')}`,
    subject: subject.name,
    issuer: issuer.name,
    // Backdate the certificate, because a client's clock may be behind.
    notBefore: new Date(Date.now() - 2 * DAY),
    notAfter: new Date(Date.now() + subject.lifetime),
    publicKey,
    signingKey: await webcrypto.subtle.importKey('pkcs8', der, ALGORITHM, false, ['sign']),
    signingAlgorithm: ALGORITHM,
    // Python 3.13 and other strict verifiers require both key identifiers.
    extensions: [
      ...subject.extensions,
      await x509.SubjectKeyIdentifierExtension.create(publicKey),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
    ],
  });
  return `${certificate.toString('pem')}\n`;
}

const nameOf = (common: string): x509.Name =>
  new x509.Name([{ CN: [{ utf8String: common.slice(0, 64).toWellFormed() }] }, { O: ['Harken'] }]);

export async function createAuthority(label: string): Promise<KeyPair> {
  const { publicKey, privateKey } = newKeys();
  // Add a random part, because Firefox refuses two authorities with the same name.
  const [key, name] = [pemOf(privateKey), nameOf(`Harken ${randomBytes(4).toString('hex')} ${label}`)];
  const extensions = [
    new x509.BasicConstraintsExtension(true, 0, true),
    new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
  ];
  const self = { key, name, publicKey: new x509.PublicKey(new Uint8Array(spkiOf(publicKey))) };
  return { key, cert: await sign({ name, publicKey, lifetime: LIFETIMES.authority, extensions }, self) };
}

export class Issuer {
  /** The hash of the key that all issued certificates share. Chrome can be told to trust that key. */
  readonly keyHash: string;
  readonly #keys = newKeys();

  constructor(private readonly authority: KeyPair) {
    this.keyHash = createHash('sha256').update(spkiOf(this.#keys.publicKey)).digest('base64');
  }

  async issue(...hosts: string[]): Promise<KeyPair> {
    const { subjectName: name, publicKey } = new x509.X509Certificate(this.authority.cert);
    const extensions = [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      new x509.SubjectAlternativeNameExtension(hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value }))),
    ];
    const subject = {
      name: nameOf(hosts[0] ?? ''),
      publicKey: this.#keys.publicKey,
      lifetime: LIFETIMES.leaf,
      extensions,
    };
    return {
      key: pemOf(this.#keys.privateKey),
      cert: await sign(subject, { key: this.authority.key, name, publicKey }),
    };
  }
}
