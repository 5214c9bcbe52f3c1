import type { Product } from '../product.ts';

export const aspNet: Product = {
  name: 'ASP.NET Core',
  role: 'application',
  header: /^(?:server: Kestrel|set-cookie: \.AspNetCore\.)/im,
  settings: {
    scheme: '`UseForwardedHeaders`',
    prefix: '`UsePathBase`',
    allowedHosts: '`AllowedHosts`',
    bodyLimit: '`MaxRequestBodySize`',
    sticky: 'shared Data Protection keys',
  },
};
