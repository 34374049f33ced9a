import type { ReactNode } from 'react';
import { ROLE_WORDS } from '@/components/accounts/role-words';
import { ActionForm } from '@/components/forms/action-form';
import { ActionRow, IN_ROW } from '@/components/forms/action-row';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Field, Input, Select } from '@/components/ui/field';
import { ROLES, type Access, type Member, type PendingInvitation } from '@/lib/auth/rights';
import { formatInstant } from '@/lib/format/dates';
import type { FormAction } from '@/lib/forms/form-state';

interface MembersCardProps {
  access: Access;
  members: Member[];
  actions: Record<'setRole' | 'makeResetLink' | 'removeMember', FormAction<string>>;
}

export function MembersCard({ access, members, actions }: MembersCardProps): ReactNode {
  const description = ROLES.map((role) => `${ROLE_WORDS[role].label}s ${ROLE_WORDS[role].may}.`).join(' ');
  return (
    <Card title="Members" description={description}>
      {members.length === 0 && <p>Only the owner can manage this shelter so far. Invite someone below.</p>}
      <ul className="divide-y">
        {members.map(({ id, name, email, role }) => {
          const row = { fields: { slug: access.shelter.slug, userId: id }, ...IN_ROW };
          const otherRole = role === 'admin' ? 'viewer' : 'admin';
          const self = id === access.userId;
          const title = (
            <>
              {name} {self && '(you) '}
              <Badge tone={role === 'admin' ? 'info' : 'neutral'}>{ROLE_WORDS[role].label}</Badge>
            </>
          );
          return (
            <ActionRow key={id} title={title} detail={email}>
              <ActionForm
                {...row}
                action={actions.setRole}
                fields={{ ...row.fields, role: otherRole }}
                submit={`Make ${otherRole}`}
                confirm={
                  self && role === 'admin'
                    ? 'Stop being an admin? Only another admin can undo this.'
                    : undefined
                }
              />
              {!self && <ActionForm {...row} action={actions.makeResetLink} submit="Reset password" />}
              <ActionForm
                {...row}
                action={actions.removeMember}
                submit="Remove"
                confirm={`Remove ${name} from ${access.shelter.name}?`}
              />
            </ActionRow>
          );
        })}
      </ul>
    </Card>
  );
}

interface InvitationsCardProps {
  shelter: Access['shelter'];
  invitations: PendingInvitation[];
  actions: Record<'inviteMember' | 'cancelInvitation', FormAction<string>>;
}

export function InvitationsCard({
  shelter: { slug, timeZone },
  invitations,
  actions,
}: InvitationsCardProps): ReactNode {
  return (
    <Card
      title="Invite someone"
      description="Homeward sends no mail. It gives you a link to pass on yourself."
    >
      <ActionForm action={actions.inviteMember} fields={{ slug }} submit="Create invitation" clears>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <Field label="E-mail">
            <Input name="email" type="email" autoComplete="off" required />
          </Field>
          <Field label="Role">
            <Select name="role">
              {ROLES.map((role) => (
                <option key={role} value={role}>
                  {ROLE_WORDS[role].label}
                </option>
              ))}
            </Select>
          </Field>
        </div>
      </ActionForm>
      {invitations.length > 0 && (
        <ul aria-label="Open invitations" className="mt-5 divide-y border-t">
          {invitations.map(({ id, email, role, expiresAt }) => (
            <ActionRow
              key={id}
              title={email}
              detail={`Invited as ${role}, until ${formatInstant(expiresAt, timeZone)}`}
            >
              <ActionForm
                action={actions.cancelInvitation}
                fields={{ slug, id }}
                submit="Withdraw"
                {...IN_ROW}
              />
            </ActionRow>
          ))}
        </ul>
      )}
    </Card>
  );
}
