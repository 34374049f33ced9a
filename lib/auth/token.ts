import type { Right } from './rights';

export const TOKEN_KINDS = ['read', 'import'] as const;
export type TokenKind = (typeof TOKEN_KINDS)[number];

/** An import token reads nothing, so that one left in a nightly script gives no records away. */
export const TOKEN_POWERS: Record<TokenKind, { label: string; may: string; rights: readonly Right[] }> = {
  read: { label: 'Read', may: 'reads figures and single animals’ rows', rights: ['figures', 'rows'] },
  import: { label: 'Import', may: 'imports files, and reads nothing', rights: ['import'] },
};

/** Lets people and secret scanners tell what a token is. */
export const TOKEN_PREFIX = 'homeward_';

export const TOKEN_NAME_LENGTH = 60;

export interface Token {
  id: number;
  name: string;
  kind: TokenKind;
  /** The end of its secret. */
  hint: string;
  createdBy: string;
  createdAt: Date;
  lastUsedAt: Date | null;
}
