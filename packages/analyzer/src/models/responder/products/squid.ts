import type { Product } from '../product.ts';

export const squid: Product = {
  name: 'Squid',
  role: 'company proxy',
  page: /The requested URL could not be retrieved|\(squid(?:\/[\d.]+)?\)/,
  ownHeader: /^x-squid-error:/im,
  header: /^(?:via: .*squid|server: squid)/im,
  settings: {
    bodyLimit: '`request_body_max_size`',
    timeout: '`read_timeout`',
    cacheBypass: '`cache deny` and `refresh_pattern`',
    exclusion: '`http_access`',
  },
};
