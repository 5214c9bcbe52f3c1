// Builds the `boundTo` strings for kept originals. An encrypted original that is copied to another project, capture or
// handle cannot be decrypted.

export const ORIGINALS_DAYS = 7;

export function originalsKeyPlace(projectId: string, captureId: string): string {
  return `originals key ${projectId}/${captureId}`;
}

export function originalPlace(projectId: string, captureId: string, identity: string): string {
  return `original ${projectId}/${captureId}/${identity}`;
}
