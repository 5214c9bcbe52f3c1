// Lists the targets that code can be generated for. This file holds no generator, so the dashboard can import it
// cheaply.

/** The targets that Harken generates itself. Their code reads each secret from an environment variable. */
export const OWN_TARGETS = {
  curl: 'curl',
  fetch: 'fetch',
  python: 'Python',
  go: 'Go',
  'python-requests': 'Python (requests)',
} as const;

/** The targets that httpsnippet generates, named `LANGUAGE-CLIENT`. The first client of a language is its default. */
export const LIBRARY_TARGETS = {
  'c-libcurl': 'C (libcurl)',
  'clojure-clj_http': 'Clojure (clj-http)',
  'crystal-native': 'Crystal',
  'csharp-httpclient': 'C# (HttpClient)',
  'csharp-restsharp': 'C# (RestSharp)',
  'http-http1.1': 'HTTP/1.1',
  'java-nethttp': 'Java (java.net.http)',
  'java-asynchttp': 'Java (AsyncHttpClient)',
  'java-okhttp': 'Java (OkHttp)',
  'java-unirest': 'Java (Unirest)',
  'javascript-fetch': 'Browser (fetch)',
  'javascript-axios': 'Browser (Axios)',
  'javascript-jquery': 'Browser (jQuery)',
  'javascript-xhr': 'Browser (XMLHttpRequest)',
  'kotlin-okhttp': 'Kotlin (OkHttp)',
  'node-native': 'Node (http)',
  'node-axios': 'Node (Axios)',
  'node-fetch': 'Node (node-fetch)',
  'node-request': 'Node (request)',
  'node-unirest': 'Node (Unirest)',
  'objc-nsurlsession': 'Objective-C',
  'ocaml-cohttp': 'OCaml (Cohttp)',
  'php-curl': 'PHP (cURL)',
  'php-guzzle': 'PHP (Guzzle)',
  'php-http1': 'PHP (pecl_http 1)',
  'php-http2': 'PHP (pecl_http 2)',
  'powershell-webrequest': 'PowerShell (Invoke-WebRequest)',
  'powershell-restmethod': 'PowerShell (Invoke-RestMethod)',
  'r-httr': 'R (httr)',
  'ruby-native': 'Ruby (Net::HTTP)',
  'ruby-faraday': 'Ruby (Faraday)',
  'rust-reqwest': 'Rust (reqwest)',
  'shell-httpie': 'HTTPie',
  'shell-wget': 'Wget',
  'swift-nsurlsession': 'Swift',
} as const;

export const TYPE_TARGETS = {
  typescript: 'TypeScript',
  zod: 'zod',
  pydantic: 'Pydantic',
  'go-types': 'Go',
} as const;

export type OwnTarget = keyof typeof OWN_TARGETS;
export type RequestTarget = OwnTarget | keyof typeof LIBRARY_TARGETS;
export type TypeTarget = keyof typeof TYPE_TARGETS;
export type Target = RequestTarget | TypeTarget;

export const isOwnTarget = (target: Target): target is OwnTarget => target in OWN_TARGETS;
export const isTypeTarget = (target: Target): target is TypeTarget => target in TYPE_TARGETS;

export function allTargets(): Target[] {
  return Object.keys({ ...OWN_TARGETS, ...TYPE_TARGETS, ...LIBRARY_TARGETS }) as Target[];
}

/** Finds a target by its full name, or by only its language or client, such as `java` or `wget`. */
export function findTarget(name: string): Target | undefined {
  const wanted = name.toLowerCase().replace(/[/ ]/, '-');
  const whole = wanted === 'shell' ? 'curl' : wanted;
  return allTargets().find((id) => id === whole) ?? allTargets().find((id) => id.split('-').includes(wanted));
}
