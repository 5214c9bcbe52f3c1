const ADVICE: Record<number, string> = {
  400: "Compare the request body with what the API expects; the response's message usually names the field.",
  401: 'The credentials were not accepted. Check that they are right, current and meant for this host.',
  403: 'The caller is known but not allowed. Check their role, and any firewall rule in front of the service.',
  404: 'Check the path and the id, and that this version is deployed.',
  405: 'Use a method that the Allow header lists.',
  409: 'Read the current state again, and then repeat the change.',
  413: 'Send less, or raise the limit on the size of a request in the server or its proxy.',
  415: 'Send the Content-Type that the endpoint accepts.',
  422: 'Correct the fields that the response names.',
  431: 'The headers are too large, usually because too many cookies have built up.',
  502: 'The gateway got no valid response from the service behind it. Check that the service is up.',
  503: 'The service is down or overloaded. Check its health at that time.',
  504: 'The service behind the gateway took too long. Find what it was waiting for.',
};

export function adviceFor(status: number): string {
  return (
    ADVICE[status] ??
    (status >= 500
      ? "Look for this request in the server's log, by its time or request id."
      : "Read the response's body, and correct the request.")
  );
}
