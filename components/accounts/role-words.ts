import type { Role } from '@/lib/auth/rights';

export const ROLE_WORDS: Record<Role, { label: string; may: string }> = {
  viewer: { label: 'Viewer', may: 'read every figure and animal' },
  admin: { label: 'Admin', may: 'read everything, upload files and change settings' },
};
