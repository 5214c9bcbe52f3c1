/** The label of the palette's shortcut on this platform. Both Ctrl+K and ⌘K work on every platform. */
export const PALETTE_KEY: string = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K';
