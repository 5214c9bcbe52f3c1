import type { Product } from '../product.ts';

export const varnish: Product = {
  name: 'Varnish',
  role: 'cache',
  page: /Guru Meditation|Varnish cache server/,
  header: /^(?:x-varnish:|via: .*varnish|server: Varnish)/im,
  settings: {
    timeout: '`first_byte_timeout`',
    headerLimit: '`http_req_hdr_len`',
    upgrade: '`return (pipe)` for requests with Upgrade',
    cacheBypass: '`return (pass)` in `vcl_recv`, and any rule that unsets cookies or forces `beresp.ttl`',
    healthCheck: '`.probe`',
  },
};
