import type { Product } from '../product.ts';

export const laravel: Product = {
  name: 'Laravel',
  role: 'application',
  header: /^set-cookie: laravel[_-]session=/im,
  settings: {
    scheme: '`trustProxies`',
    host: '`APP_URL`',
    prefix: '`APP_URL` and `ASSET_URL`',
    debugOutput: '`APP_DEBUG`',
  },
};
