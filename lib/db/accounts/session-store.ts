import { prismaAdapter } from 'better-auth/adapters/prisma';
import { db } from '../client';

export function sessionStore(): ReturnType<typeof prismaAdapter> {
  return prismaAdapter(db(), { provider: 'postgresql' });
}
