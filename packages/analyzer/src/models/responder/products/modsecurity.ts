import type { Product } from '../product.ts';

export const modsecurity: Product = {
  name: 'ModSecurity',
  role: 'firewall',
  page: /\bMod_?Security\b/i,
  settings: {
    exclusion: 'the audit log, and `SecRuleRemoveById` or `SecRuleUpdateTargetById`',
  },
};
