import type { Product } from '../product.ts';

export const envoy: Product = {
  name: 'Envoy',
  role: 'proxy',
  page: /^(?:upstream connect error|no healthy upstream|upstream request timeout|stream timeout|RBAC: access denied)/,
  header: /^(?:server: (?:istio-)?envoy|x-envoy-)/im,
  settings: {
    headerLimit: '`max_request_headers_kb`',
    timeout: "the route's `timeout` (15 s by default)",
    idleTimeout: '`stream_idle_timeout`',
    upgrade: '`upgrade_configs`',
    sticky: '`hash_policy`',
    healthCheck: '`health_checks` and `outlier_detection`',
  },
};
