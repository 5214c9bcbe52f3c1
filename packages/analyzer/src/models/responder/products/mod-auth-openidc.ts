import type { Product } from '../product.ts';

export const modAuthOpenidc: Product = {
  name: 'mod_auth_openidc',
  role: 'application',
  header: /^set-cookie: mod_auth_openidc_/im,
  settings: {
    scheme: '`OIDCXForwardedHeaders`',
    host: '`OIDCXForwardedHeaders`',
  },
};
