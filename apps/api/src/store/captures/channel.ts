/** The LISTEN/NOTIFY channel that carries the key of a recording that has changed or was deleted. */
export const RECORDINGS_CHANNEL = 'recordings';
