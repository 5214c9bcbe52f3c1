// What a sealed value is bound to. Moved to another project, capture or handle, it does not open.

export const ORIGINALS_DAYS = 7;

export function originalsKeyPlace(projectId: string, captureId: string): string {
  return `originals key ${projectId}/${captureId}`;
}

export function originalPlace(projectId: string, captureId: string, identity: string): string {
  return `original ${projectId}/${captureId}/${identity}`;
}
