// The warnings that are added to a capture when part of it is deleted.
export const LOST_REQUESTS = 'Some of its requests were deleted, so a finding may lack their evidence.';
export const LOST_BODIES = 'Some of its bodies were deleted, so what only they showed is not found.';
