import type { Product } from '../product.ts';

export const haproxy: Product = {
  name: 'HAProxy',
  role: 'proxy',
  page: /<html><body><h1>[45]\d\d [^<]+<\/h1>\s*(?:No server is available|The server (?:didn.t respond|returned an invalid)|Your browser (?:sent an invalid|didn.t send)|Request forbidden by administrative|You have sent too many|The request entity exceeds|You need a valid user|The resource could not be found)/,
  settings: {
    headerLimit: '`tune.bufsize`',
    urlLimit: '`tune.bufsize`',
    responseHeaderLimit: '`tune.bufsize`',
    timeout: '`timeout server`',
    idleTimeout: '`timeout tunnel` and `timeout server`',
    scheme: '`http-request set-header X-Forwarded-Proto https`',
    sticky: '`cookie SERVERID insert`',
    healthCheck: '`check` on each `server` line, and `option redispatch`',
    exclusion: 'the `http-request deny` rules',
  },
};
