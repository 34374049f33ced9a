import fc from 'fast-check';
import { expect, test } from 'vitest';
import { message, MessageReader } from './wire';

test('messages come out whole wherever the bytes are cut', () => {
  fc.assert(
    fc.property(fc.array(fc.string()), fc.integer({ min: 1, max: 40 }), (bodies, size) => {
      const sent = bodies.map((body) => message('Q', body));
      const bytes = Buffer.concat(sent);
      const reader = new MessageReader();
      const received: Buffer[] = [];
      for (let at = 0; at < bytes.length; at += size) {
        reader.push(bytes.subarray(at, at + size));
        for (let next; (next = reader.next(1));) received.push(next);
      }
      expect(received).toEqual(sent);
    }),
    { seed: 1 },
  );
});
