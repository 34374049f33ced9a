import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { ActionRow, IN_ROW } from '@/components/forms/action-row';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Field, Input, Select } from '@/components/ui/field';
import type { Access } from '@/lib/auth/rights';
import { TOKEN_KINDS, TOKEN_NAME_LENGTH, TOKEN_POWERS, type Token } from '@/lib/auth/token';
import { formatInstant } from '@/lib/format/dates';
import type { FormAction } from '@/lib/forms/form-state';

interface TokensCardProps {
  shelter: Access['shelter'];
  tokens: Token[];
  actions: Record<'addToken' | 'removeToken', FormAction<string>>;
}

function describe({ hint, createdBy, createdAt, lastUsedAt }: Token, timeZone: string): string {
  const use = lastUsedAt ? `Last used ${formatInstant(lastUsedAt, timeZone)}` : 'Never used';
  return `Ends in ${hint} · ${use} · Made ${formatInstant(createdAt, timeZone)} by ${createdBy}`;
}

export function TokensCard({ shelter, tokens, actions }: TokensCardProps): ReactNode {
  const { slug, timeZone, synthetic } = shelter;
  const kinds = TOKEN_KINDS.filter((kind) => !synthetic || kind !== 'import');
  const { read, import: importing } = TOKEN_POWERS;
  return (
    <Card
      title="API tokens"
      description={`A token works for this shelter alone, until you revoke it. A read token ${read.may}. An import token ${importing.may}.`}
    >
      <ActionForm action={actions.addToken} fields={{ slug }} submit="Create token" valueLabel="Token" clears>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <Field label="What will use it">
            <Input
              name="name"
              placeholder="Power BI"
              maxLength={TOKEN_NAME_LENGTH}
              autoComplete="off"
              required
            />
          </Field>
          <Field label="Kind">
            <Select name="kind">
              {kinds.map((kind) => (
                <option key={kind} value={kind}>
                  {TOKEN_POWERS[kind].label}
                </option>
              ))}
            </Select>
          </Field>
        </div>
      </ActionForm>
      {tokens.length > 0 && (
        <ul aria-label="Tokens" className="mt-5 divide-y border-t">
          {tokens.map((token) => (
            <ActionRow
              key={token.id}
              title={
                <>
                  {token.name}{' '}
                  <Badge tone={token.kind === 'import' ? 'info' : 'neutral'}>
                    {TOKEN_POWERS[token.kind].label}
                  </Badge>
                </>
              }
              detail={describe(token, timeZone)}
            >
              <ActionForm
                {...IN_ROW}
                action={actions.removeToken}
                fields={{ slug, name: token.name }}
                submit="Revoke"
                confirm={`Revoke “${token.name}”? Whatever uses it stops working at once.`}
              />
            </ActionRow>
          ))}
        </ul>
      )}
    </Card>
  );
}
