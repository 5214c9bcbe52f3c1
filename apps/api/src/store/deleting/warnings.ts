// The warnings that are added to a capture when part of it is deleted.
export const LOST_REQUESTS = 'Some of its requests were deleted, so findings may be missing evidence.';
export const LOST_BODIES =
  'Some of its bodies were deleted, so problems that showed only in those bodies cannot be found.';
