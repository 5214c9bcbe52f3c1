// This made-up checkout fails twice, and has secrets planted in it.
import { entry, har } from '../packages/analyzer/src/testing.ts';

const base64url = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64url');
/** The token expires five minutes before the capture starts. */
const EXPIRY = Date.UTC(2026, 2, 2, 9, 55) / 1000;

export const SECRETS = {
  password: 'planted-Passw0rd-7Qx2',
  session: 'planted9f8e7d6c5b4a39281706',
  apiKey: 'plantedKey4Zr81LmQ0vTn52Xc',
  jwt: `${base64url({ alg: 'HS256' })}.${base64url({ iss: 'shop.test', exp: EXPIRY })}.cGxhbnRlZC1zaWduYXR1cmUtMDEyMzQ1`,
};

export const CHECKOUT = har([
  entry({
    url: 'https://api.shop.test/login',
    post: JSON.stringify({ user: 'shopper', password: SECRETS.password }),
    received: { 'Set-Cookie': `session=${SECRETS.session}; HttpOnly` },
  }),
  entry({
    url: 'https://api.shop.test/cart',
    at: 100,
    time: 1500,
    sent: { 'X-Api-Key': SECRETS.apiKey, Cookie: `session=${SECRETS.session}` },
    body: JSON.stringify({ items: [{ sku: 'blue-7' }, { sku: 'red-9' }] }),
  }),
  entry({
    url: 'https://api.shop.test/orders',
    at: 200,
    status: 401,
    sent: { Authorization: `Bearer ${SECRETS.jwt}` },
    body: JSON.stringify({ message: 'The token has expired' }),
  }),
  entry({
    url: 'https://pay.shop.test/charges',
    at: 300,
    status: 502,
    post: '{}',
    body: '{"message":"card declined"}',
  }),
  entry({
    url: 'wss://api.shop.test/live',
    at: 400,
    status: 101,
    fields: {
      _webSocketMessages: [
        { type: 'send', opcode: 1, data: 'subscribe stock' },
        { type: 'receive', opcode: 1, data: 'sold out' },
      ],
    },
  }),
]);

export function secretsIn(text: string): string[] {
  return Object.values(SECRETS).filter((secret) => text.includes(secret));
}
