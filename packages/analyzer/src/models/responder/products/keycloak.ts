import type { Product } from '../product.ts';

export const keycloak: Product = {
  name: 'Keycloak',
  role: 'application',
  header: /^set-cookie: (?:KC_RESTART|KEYCLOAK_)/im,
  settings: {
    scheme: '`proxy-headers`',
    host: '`hostname`',
    prefix: '`http-relative-path`',
  },
};
