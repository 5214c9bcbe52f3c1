import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { entry, har, load } from '../testing.ts';

/** A self-signed certificate that was made for this test. Its fingerprint and expiry were read with openssl. */
const CERTIFICATE = `MIIBOjCB7aADAgECAhRPKvr4M747lT930gHiRBAQVnDQLDAFBgMrZXAwEzERMA8G&#13;
A1UEAwwIaWRwLnRlc3QwHhcNMjYxMjMxMDMyODEwWhcNMjcwMTMwMDMyODEwWjAT&#xD;
MREwDwYDVQQDDAhpZHAudGVzdDAqMAUGAytlcAMhAEEG7PtNcmIf3WUIgZKXfvBm
bBi69BHU+YdLYTcj7QnCo1MwUTAdBgNVHQ4EFgQUg2e/yXf3ka7KmPOqeo7LiuLv
jWAwHwYDVR0jBBgwFoAUg2e/yXf3ka7KmPOqeo7LiuLvjWAwDwYDVR0TAQH/BAUw
AwEB/zAFBgMrZXADQQDnKvO9deBUickWxDxnSM74QMtd7nIqwdFj5UFBD23zjCEz
ysRPHgJ16uxkEj5kO0jtuDUReVaq1vwhyxcylKkH`;
const FINGERPRINT = 'D6:9F:33:5C:8A:52:AA:46:B0:D4:FF:7A:B3:AF:64:8A:97:8B:F5:53:17:C8:FA:DA:FA:FD:83:40:52:A4:7B:0F';
const ID = '_4f1c9a7e0b3d42c8a6e5d7f9b1c3e5a7';

const keyInfo = (base64) => `<ds:KeyInfo><ds:X509Certificate>${base64}</ds:X509Certificate></ds:KeyInfo>`;
const signature = (inside) => `<ds:Signature><ds:SignatureValue>AA</ds:SignatureValue>${inside}</ds:Signature>`;
const attribute = (name) =>
  `<s:Attribute FriendlyName="x" Name="${name}"><s:AttributeValue>Zoe Quill</s:AttributeValue></s:Attribute>`;
const response = (inside) => `<p:Response ID="_own" InResponseTo="${ID}">${inside}</p:Response>`;
const assertion = (inside) => response(`<s:Assertion ID="_inner">${inside}</s:Assertion>`);

function loadMessage(xml, name = 'SAMLResponse') {
  const message = encodeURIComponent(deflateRawSync(xml).toString('base64'));
  return load(har([entry({ url: `https://sp.test/?${name}=${message}` })]));
}
const factsOf = async (xml, name?) => (await loadMessage(xml, name)).secrets[0].facts.saml;

test.each(['p:AuthnRequest', 'LogoutRequest'])('%s has its id', async (tag) => {
  expect(await factsOf(`<${tag} ProviderID="no"\n ID="${ID}"></${tag}>`, 'SAMLRequest')).toEqual({ id: ID });
});

test('a response has its attribute names and its certificate, and keeps them through an export', async () => {
  const names = Array.from({ length: 12 }, (_, n) => `urn:oid:2.5.4.${n}`);
  const { secrets, exported } = await loadMessage(
    assertion(signature(keyInfo(CERTIFICATE)) + [...names, names[0]].map(attribute).join('')),
  );
  expect(secrets[0].facts.saml).toEqual({
    inResponseTo: ID,
    attributes: names,
    certificateFingerprint: FINGERPRINT,
    certificateExpires: '2027-01-30T03:28:10.000Z',
  });
  const file = await exported();
  expect(file).not.toContain('Zoe');
  expect((await load(file)).secrets[0].facts).toEqual(secrets[0].facts);
});

test('a list of attributes that is cut short says how many there were', async () => {
  const facts = await factsOf(assertion(Array.from({ length: 40 }, (_, n) => attribute(`a${n}`)).join('')));
  expect([facts.attributes.length, facts.attributeCount]).toEqual([25, 40]);
});

test('a damaged certificate, or one for encryption, gives no facts', async () => {
  expect(await factsOf(assertion(signature(keyInfo('AAAA'))))).toEqual({ inResponseTo: ID, attributes: [] });
  const encrypted = `${signature('')}<s:EncryptedAssertion>${keyInfo(CERTIFICATE)}</s:EncryptedAssertion>`;
  expect(await factsOf(response(encrypted))).toEqual({ inResponseTo: ID });
});
