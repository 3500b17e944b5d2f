// What the page may weigh, in bytes with gzip.

/** All that is fetched before the first answer to a text puzzle. */
export const MAX_FIRST_ANSWER_BYTES = 500_000;
/** Any one file. */
export const MAX_FILE_BYTES = 3_000_000;
