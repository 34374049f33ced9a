import { Download, Ellipsis, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionForm } from '@/components/forms/action-form';
import { buttonClass, type ButtonLook } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import type { Access } from '@/lib/auth/rights';
import type { FormAction } from '@/lib/forms/form-state';
import { notebookPath, SHARING_WORDS, SHARINGS, type NotebookEntry } from '@/lib/notebooks/notebook';
import { powersOver } from '@/lib/notebooks/powers';
import { DropDown } from './drop-down';

interface NotebookMenusProps {
  access: Access;
  notebook: NotebookEntry;
  actions: Record<'share' | 'pin' | 'copy' | 'remove', FormAction<string>>;
}

const ITEM: ButtonLook = { variant: 'secondary', small: true, className: 'w-full' };

export function NotebookMenus({ access, notebook, actions }: NotebookMenusProps): ReactNode {
  const { id, title, sharing, pinned, authorId } = notebook;
  const { manage, pin } = powersOver(notebook, access);
  const fields = { slug: access.shelter.slug, id };
  const offered = SHARINGS.filter((choice) => choice !== 'private' || authorId === access.userId);
  return (
    <>
      {manage && (
        <DropDown
          label={
            <>
              <Users size={16} aria-hidden /> Share
            </>
          }
        >
          <ActionForm action={actions.share} fields={fields} submit="Save sharing" look={{ small: true }}>
            <fieldset className="grid gap-2">
              <legend className="mb-2 text-sm text-muted">Visitors without an account never see it.</legend>
              {offered.map((choice) => (
                <Checkbox
                  key={choice}
                  type="radio"
                  name="sharing"
                  value={choice}
                  defaultChecked={choice === sharing}
                  label={SHARING_WORDS[choice].name}
                  hint={SHARING_WORDS[choice].meaning}
                />
              ))}
            </fieldset>
          </ActionForm>
        </DropDown>
      )}
      <DropDown
        label={
          <>
            <Ellipsis size={16} aria-hidden /> More
          </>
        }
      >
        <div className="grid gap-2">
          {pin && (
            <ActionForm
              action={actions.pin}
              fields={{ ...fields, pinned: String(!pinned) }}
              submit={pinned ? 'Unpin from the menu' : 'Pin to the menu'}
              look={ITEM}
            />
          )}
          {access.can.member && (
            <ActionForm action={actions.copy} fields={fields} submit="Make a copy" look={ITEM} />
          )}
          <a download href={`${notebookPath(fields.slug, id)}/export`} className={buttonClass(ITEM)}>
            <Download size={16} aria-hidden /> Export
          </a>
          {manage && (
            <ActionForm
              action={actions.remove}
              fields={fields}
              submit="Delete"
              confirm={`Delete “${title}”? This can’t be undone.`}
              look={{ ...ITEM, className: 'w-full text-bad' }}
            />
          )}
        </div>
      </DropDown>
    </>
  );
}
