import type { Patience } from '../portal-page';
import type { Fault } from './stand-in';

/** So that a test need not sit through real waits. A stall still takes two of these, on a busy machine too. */
export const HASTY: Patience = { retries: 1, firstWaitMs: 1, stallMs: 1000 };

/** Each way in which a portal fails, and what an admin is then told. */
export const FAULTS: [name: string, fault: Fault, told: RegExp][] = [
  ['throttles', { status: 429 }, /limiting requests.*app token.*HTTP 429/],
  ['has a fault', { status: 503, body: '<html>' }, /fault of its own \(HTTP 503\)/],
  ['never finishes preparing', { status: 202, body: '[]' }, /still preparing/],
  ['refuses', { status: 403, body: '{"message":"Private"}' }, /refused access.*HTTP 403: Private/],
  ['has lost the dataset', { status: 404 }, /no such dataset/],
  ['answers with a web page', { status: 200, body: '<html>' }, /not a list of rows/],
  ['hangs up half-way', 'cut', /broke off/],
  ['stalls', 'stall', /stopped answering/],
  ['stalls half-way', 'stall_body', /stopped answering/],
];
