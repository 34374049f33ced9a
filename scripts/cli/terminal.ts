/** Control characters, and those that reorder or break a line. */
const UNSAFE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

/** Text from a file or a person, as one line that can't move the cursor or give the terminal a command. */
export function harmless(text: string): string {
  return text.replace(UNSAFE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));
}

/** Prints a command's answer. Line breaks stay, so pass values that may hold one through `harmless`. */
export function print(text = ''): void {
  process.stdout.write(harmlessLines(text));
}

/** Prints progress or an error, which stay out of a pipe. */
export function note(text: string): void {
  process.stderr.write(harmlessLines(text));
}

/** Prints JSON that parses to the same value, with the characters that a terminal would act on escaped. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value).replace(UNSAFE, escape)}\n`);
}

function harmlessLines(text: string): string {
  return `${text.split('\n').map(harmless).join('\n')}\n`;
}
