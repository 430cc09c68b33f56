/** Apart from the app's own, so that the policy lets a story's file be an image and nothing else. */
export const PICTURE_SCHEME = 'wayfork-picture';
