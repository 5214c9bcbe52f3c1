import type { Product } from '../product.ts';

export const caddy: Product = {
  name: 'Caddy',
  role: 'proxy',
  welcome: /^Caddy works!/,
  header: /^(?:server: Caddy|via: .*\bCaddy)/im,
  settings: {
    bodyLimit: '`request_body max_size`',
    headerLimit: '`max_header_size`',
    timeout: '`response_header_timeout`',
    idleTimeout: '`stream_timeout` and `read_timeout`',
    host: '`header_up Host`',
    scheme: '`trusted_proxies` and `header_up X-Forwarded-Proto`',
    prefix: '`handle_path`, which strips the prefix, and `handle`, which keeps it',
    buffering: '`flush_interval -1` and `encode`',
    sticky: '`lb_policy cookie`',
    healthCheck: '`health_uri` and `fail_duration`',
    rewrite: '`try_files`',
    staticFiles: '`root` and `file_server`',
  },
};
