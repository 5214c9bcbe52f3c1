/** The build puts every chunk directly in `dist`, next to the migrations, the worker scripts and the dashboard. */
export const DIST_DIR: string = import.meta.dirname;
