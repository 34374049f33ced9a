export async function register(): Promise<void> {
  if (process.env.NODE_ENV === 'production' && process.env.NEXT_RUNTIME === 'nodejs') {
    (await import('@/lib/log/capture-console')).captureConsole();
  }
}
