/** As this keyboard has it. Either works everywhere. */
export const PALETTE_KEY: string = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K';
