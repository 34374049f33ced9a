export const AUDIT_TOPICS = {
  data: 'Data',
  labels: 'Labels',
  settings: 'Settings',
  members: 'Members',
  connections: 'Connections',
} as const;

export type AuditTopic = keyof typeof AUDIT_TOPICS;

export interface AuditNote {
  actor: string;
  topic: AuditTopic;
  /** A sentence without its subject, such as "Undid import 3." It can never be changed, so it holds no secret. */
  summary: string;
}

/** How the history and the log name a person. */
export function actorOf({ name, email }: { name: string; email: string }): string {
  return `${name} (${email})`;
}

export interface AuditEntry extends AuditNote {
  id: number;
  createdAt: Date;
}
