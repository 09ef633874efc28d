/** `npm run test:soak` runs the tests again, with their slow cases too. */
export const isSoak = process.env.PAVILION_SOAK === '1';

/** Cases for the soak alone. */
export const inSoak = <Case>(...cases: Case[]) => (isSoak ? cases : []);

/** Every case in the soak, and otherwise every fourth. It suits a table whose rows each start a process. */
export const sampled = <Case>(cases: Case[]) => cases.filter((_, place) => isSoak || place % 4 === 0);
