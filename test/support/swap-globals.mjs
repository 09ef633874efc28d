import { fetch } from '../../scripts/swaps/fetch.mjs';
import { 'Intl.Segmenter' as Segmenter } from '../../scripts/swaps/segmenter.mjs';

// The build injects these globals wherever they are named, and so the tests must run on them too.

Object.assign(globalThis, { fetch });
Object.assign(Intl, { Segmenter });
