// What a capture says of itself once part of it has been deleted.
export const LOST_REQUESTS = 'Some of its requests were deleted, so a finding may lack their evidence.';
export const LOST_BODIES = 'Some of its bodies were deleted, so what only they showed is not found.';
