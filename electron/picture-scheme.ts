/** Pictures have a URL scheme of their own, so the security policy can allow them only as images. */
export const PICTURE_SCHEME = 'wayfork-picture';
