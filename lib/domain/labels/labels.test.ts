import { expect, test } from 'vitest';
import type { Kind } from '../vocabulary';
import { animalTypeOf, isDeadCondition, knownCategory } from '.';

const CASES: Record<Kind, Record<string, string>> = {
  outcome: {
    adoption: 'Adopted to Finder; ADOPT; Adoptoin; Adoption - Off site; Adopted by Foster',
    return_to_owner:
      'Rto-Adopt; RETURN_TO_OWNER; ReturnToOwner; Redemption (Offsite); RET OWNER; RETURN TO O; Reclaim; R.T.O.',
    transfer: 'Transfer Out; Rescue; TRANSPORT; XFER; Trasnfer; RETURN TO RESCUE',
    return_to_field:
      'SNR; Wildlife; RELOCATE; SHELTER, NEUTER, RETURN; TRAP, NEUTER, RELEASE; RETURN TO WILD HABITAT; COMMUNITY CAT',
    euthanasia:
      'Euthanasia - RTO; EUTH; EUTHANIZE; Euthenasia; EUTHANAS; Euthanised in Foster; EUTH REQ; Put to sleep',
    died: 'Unassisted Death - In Transit; DIED; Died in Foster',
    lost: 'Missing; ESCAPED/STOLEN; Lost',
    dead_on_arrival:
      'DOA - Released to Owner; DOA - Returned to Owner; Disposal of Deceased Pet; Interred; Cremation - Private; Died on arrival',
    movement: 'FOSTER',
    service: 'LOST EXP; S/N Clinic; Treatment; Duplicate; Neuter',
    unclassified: `; Other; Unresolved File; Bite Quarantine (Home); Barn Buddy Scheme; Adoption Pending; Adoption Return; Adoptable;
      Not Adopted; Foster to Adopt; Transfer In; Internal Transfer; Transfer Out - Foster; Released; Return; Deceased; Created;
      Euthanasia List; Disposal/Euthanasia; RTO - Died; constructor`,
  },
  intake: {
    stray: 'ACO - Impound; Ambulance; Humane Officer; Abandoned; Stray In',
    community_cat: 'Community Animal - Program; TRAP, NEUTER, RETURN',
    owner_surrender:
      'OWNER SUR; OWNERSUR; Owner Surender; Humane Officer Surrendered; Ambulance - Owner Surrender; Owner/Guardian Surrender',
    adoption_return: 'Returns; ADOPTED ANIMAL RETURN; ADOPT RET',
    public_assist: 'KEEPSAFE; SAFE KEEP; Agency; Temporary',
    seized: 'CONFISCATE; CONFISC; Quarantine; WELFARE SEIZED; Seized / Custody',
    transfer_in: 'Transfer; Transfer In',
    born_in_care: 'Foster Offspring; Cruelty Case Offspring; Born in Care',
    wildlife: 'Ambulance - Wildlife',
    euthanasia_request: 'EUTH REQ; Euthenasia Required; ACO - Euthanasia Request',
    dead_on_arrival: 'DISPOS REQ; DOA',
    movement: 'Foster; Foster Return',
    service: 'Treatment; Spay',
    unclassified: '; Other; Adoption; Owner; Found; Euthanasia',
  },
};

test.each(['intake', 'outcome'] as const)('classifies %s labels, and leaves doubtful ones alone', (kind) => {
  const expected = Object.entries(CASES[kind]).flatMap(([category, labels]) =>
    labels.split(/;\s*/).map((label) => [label, category]),
  );
  expect(expected.map(([label]) => [label, knownCategory(kind, label)])).toEqual(expected);
});

test.each([
  ['Transfer', 'SCRP', 'return_to_field'],
  ['Transfer', 'Snr', 'return_to_field'],
  ['Transfer', 'Partner', 'transfer'],
  ['RETURN TO OWNER', 'COMMCAT', 'return_to_field'],
  ['WILDLIFE', 'TRANSFER', 'transfer'],
  ['Adoption', 'Foster', 'adoption'],
  ['Euthanasia', 'Snr', 'euthanasia'],
])('%s with subtype %s is %s', (label, subtype, category) => {
  expect(knownCategory('outcome', label, subtype)).toBe(category);
});

test('knows animal types', () => {
  const words = ['PUPPY', 'Kitten', 'Bird (wildlife)', 'Fowl', 'Pig', 'Guinea Pig', 'Prairie Dog', ''];
  expect(words.map(animalTypeOf)).toEqual([
    'Dog',
    'Cat',
    'Bird',
    'Bird',
    'Livestock',
    'Other',
    'Other',
    'Other',
  ]);
});

test('knows a dead condition', () => {
  expect(['Dead', 'DECEASED', 'FATAL', 'Not dead', ''].map(isDeadCondition)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});
