import { quoted } from '@harken/analyzer';

const under = (domains: string): string => String.raw`domain:/(^|\.)(${domains.split(' ').map(quoted).join('|')})$/`;

/** Suggested noise filters. Those that match a project's own requests never hide failures. */
export const SUGGESTIONS: readonly { name: string; filter: string }[] = [
  {
    name: 'Analytics',
    filter: `resource-type:ping OR ${under('google-analytics.com analytics.google.com googletagmanager.com segment.io segment.com mixpanel.com amplitude.com hotjar.com clarity.ms fullstory.com posthog.com plausible.io')}`,
  },
  {
    name: 'Advertising',
    filter: under(
      'doubleclick.net googlesyndication.com googleadservices.com adnxs.com criteo.com taboola.com outbrain.com bat.bing.com',
    ),
  },
  {
    name: 'Error reporting',
    filter: under('sentry.io nr-data.net bugsnag.com rollbar.com browser-intake-datadoghq.com'),
  },
  { name: 'Browser extensions', filter: 'scheme:*-extension' },
  { name: 'Preflights', filter: 'method:OPTIONS -is:failed' },
  { name: 'Images and fonts', filter: '(resource-type:image OR resource-type:font) -is:failed' },
];
