import type { Product } from '../product.ts';

export const django: Product = {
  name: 'Django',
  role: 'application',
  page: /<meta name="robots" content="NONE,NOARCHIVE">/,
  header: /^set-cookie: csrftoken=/im,
  settings: {
    scheme: '`SECURE_PROXY_SSL_HEADER`',
    host: '`USE_X_FORWARDED_HOST`',
    prefix: '`FORCE_SCRIPT_NAME`',
    trustedOrigins: '`CSRF_TRUSTED_ORIGINS`',
    allowedHosts: '`ALLOWED_HOSTS`',
    staticFiles: '`collectstatic` and `STATIC_ROOT`',
    bodyLimit: '`DATA_UPLOAD_MAX_MEMORY_SIZE`',
    debugOutput: '`DEBUG`',
  },
};
