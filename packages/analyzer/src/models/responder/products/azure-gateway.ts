import type { Product } from '../product.ts';

export const azureGateway: Product = {
  name: 'Azure Application Gateway',
  role: 'proxy',
  page: /<center>Microsoft-Azure-Application-Gateway/,
  header: /^set-cookie: ApplicationGatewayAffinity/im,
  settings: {
    timeout: "the backend setting's request timeout",
    sticky: 'cookie-based affinity',
    healthCheck: 'the health probe',
  },
};
