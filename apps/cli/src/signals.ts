/**
 * Returns a signal that aborts on Ctrl-C, a kill or a closed terminal, so that the command can clean up. Repeated
 * signals are ignored, because under npm one Ctrl-C arrives twice.
 */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  return controller.signal;
}
