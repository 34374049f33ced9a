import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import path from 'node:path';

export interface Certificate {
  keyFile: string;
  certFile: string;
}

/** A self-signed certificate for loopback, which lasts a day. */
export function makeCertificate(folder: string): Certificate {
  const [keyFile, certFile] = ['key.pem', 'cert.pem'].map((name) => path.join(folder, name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost';
  const names = ['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  execFileSync('openssl', [...request.split(' '), ...names, '-keyout', keyFile, '-out', certFile], {
    stdio: 'pipe',
  });
  // PgBouncer may run as another user.
  chmodSync(keyFile, 0o644);
  return { keyFile, certFile };
}
