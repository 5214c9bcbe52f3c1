// Rate limits for the OAuth routes that need no credentials and that store a row or send a request. They are generous,
// because a whole office may share one address.
import type { Rate } from '../rate-limits/rates.ts';

export const REGISTRATIONS: Rate = {
  name: 'registration',
  limit: 60,
  seconds: 3600,
  refusal: 'Too many clients were registered from this address.',
};

export const AUTHORIZATIONS: Rate = {
  name: 'authorization',
  limit: 120,
  seconds: 600,
  refusal: 'Too many clients asked to be connected from this address.',
};

export const DOCUMENT_FETCHES: Rate = {
  name: 'document',
  limit: 120,
  seconds: 600,
  refusal: "Too many clients' metadata documents were asked for from this address.",
};
