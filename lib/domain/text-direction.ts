/** Left open, these reorder the rest of a sentence, in which 120 can then read as 021. Right-to-left names need none. */
const OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;

export function withoutOverrides(text: string): string {
  return text.replace(OVERRIDES, '');
}
