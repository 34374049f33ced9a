import { afterAll, inject } from 'vitest';
import { disconnect } from '../client';

process.env.DATABASE_URL = inject('databaseUrl');
afterAll(disconnect);
