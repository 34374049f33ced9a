// What a topic runs against. Each starts its part, runs the work, and stops what it started.
import { chromium, type Page } from '@playwright/test';
import { signInAsOwner } from '@/e2e/support/accounts';
import { SETUP_TOKEN } from '@/e2e/support/server';
import { createCluster } from '@/lib/db/testing/cluster';
import { findChromium } from '../checkout/chromium.js';
import { startHomeward } from '../cli/run-homeward';

export type Settings = Record<string, string>;

/** A new PostgreSQL server with its default settings. */
export async function withPostgres<T>(work: (settings: Settings) => Promise<T>): Promise<T> {
  const cluster = await createCluster(undefined, { durable: true });
  try {
    return await work({ DATABASE_URL: cluster.url, DIRECT_URL: '' });
  } finally {
    await cluster.remove();
  }
}

/** The production server. */
export async function withServer<T>(settings: Settings, work: (url: string) => Promise<T>): Promise<T> {
  const server = await startHomeward({ ...settings, HOMEWARD_SETUP_TOKEN: SETUP_TOKEN });
  try {
    return await work(server.url);
  } finally {
    await server.stop();
  }
}

/** Chromium, signed in as the owner. */
export async function withOwner<T>(url: string, work: (page: Page) => Promise<T>): Promise<T> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage({ baseURL: url });
    page.setDefaultTimeout(300_000);
    page.on('dialog', (dialog) => dialog.accept());
    await signInAsOwner(page);
    return await work(page);
  } finally {
    await browser.close();
  }
}

export async function cookieOf(page: Page): Promise<string> {
  return (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
}

/** The owner's `Cookie` header, with no browser left running. */
export function ownerCookie(url: string): Promise<string> {
  return withOwner(url, cookieOf);
}
