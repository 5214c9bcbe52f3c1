// Recognises the providers that need special treatment, by their issuer.

/** Google's ID tokens may name the issuer without its scheme. */
export const isGoogle = (issuer: string): boolean => /^(?:https:\/\/)?accounts\.google\.com\/?$/.test(issuer);

export const isEntra = (issuer: string): boolean =>
  /^https:\/\/(?:login\.microsoftonline\.(?:com|us)|sts\.windows\.net)\//.test(issuer);
