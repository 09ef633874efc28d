/** `npm run test:soak` runs the files that import this again, with their slow cases too. */
export const isSoak = process.env.PAVILION_SOAK === '1';

/** Cases for the soak alone. */
export const inSoak = <Case>(...cases: Case[]) => (isSoak ? cases : []);
