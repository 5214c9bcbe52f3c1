import type { Product } from '../product.ts';

export const nginx: Product = {
  name: 'nginx',
  role: 'proxy',
  page: /<center>(?:nginx|openresty|tengine)[^<]*<\/center>|Faithfully yours, nginx/i,
  welcome: /^Welcome to (?:nginx|OpenResty)\b/,
  header: /^server: (?:nginx|openresty|tengine)/im,
  statuses: {
    503: 'quota',
  },
  settings: {
    bodyLimit: '`client_max_body_size` (1 MB by default)',
    headerLimit: '`large_client_header_buffers`',
    urlLimit: '`large_client_header_buffers`',
    responseHeaderLimit: '`proxy_buffer_size`',
    timeout: '`proxy_read_timeout` (or `fastcgi_read_timeout`)',
    idleTimeout: '`proxy_read_timeout`',
    scheme: '`proxy_set_header X-Forwarded-Proto $scheme`',
    host: '`proxy_set_header Host $http_host`',
    prefix: 'the trailing slash of `proxy_pass`',
    upgrade:
      '`proxy_http_version 1.1`, `proxy_set_header Upgrade $http_upgrade` and `proxy_set_header Connection upgrade`',
    buffering: '`proxy_buffering`, `proxy_temp_path` and `gzip_types`',
    sticky: '`ip_hash`',
    healthCheck: '`max_fails` and `proxy_next_upstream`',
    rewrite: '`try_files`',
    staticFiles: '`location` with its `root` or `alias`',
    mimeTypes: '`include mime.types`',
    cacheBypass: '`proxy_no_cache`, `proxy_cache_bypass` and `proxy_ignore_headers`',
    rateLimit: 'the `burst` of `limit_req`, and `limit_conn`',
  },
};
