import type { Product } from '../product.ts';

export const traefik: Product = {
  name: 'Traefik',
  role: 'proxy',
  page: /^no available server\s*$/,
  settings: {
    bodyLimit: '`maxRequestBodyBytes`',
    timeout: '`responseHeaderTimeout`',
    host: '`passHostHeader`',
    prefix: 'the `stripPrefix` middleware',
    sticky: '`sticky.cookie`',
    healthCheck: '`healthCheck`',
  },
};
