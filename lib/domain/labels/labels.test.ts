import { expect, test } from 'vitest';
import type { Kind } from '../vocabulary';
import { animalTypeOf, isDeadCondition, knownCategory } from '.';

const CASES: Record<Kind, Record<string, string>> = {
  outcome: {
    adoption:
      'Adopted to Finder; ADOPT; Adoptoin; Adoption - Off site; Adopted by Foster; Offsite Adoption; Outcome.Adoption',
    return_to_owner:
      'Rto-Adopt; RETURN_TO_OWNER; ReturnToOwner; Redemption (Offsite); RET OWNER; RETURN TO O; Reclaim; R.T.O.',
    transfer: 'Transfer Out; Rescue; TRANSPORT; XFER; Trasnfer; RETURN TO RESCUE; Pulled by Rescue',
    return_to_field:
      'SNR; Wildlife; RELOCATE; SHELTER, NEUTER, RETURN; TRAP, NEUTER, RELEASE; RETURN TO WILD HABITAT; COMMUNITY CAT; Feral/Wildlife; Trapped Neutered Returned; Transfer - SNR',
    other_live: 'Other Live Outcome',
    euthanasia:
      'Euthanasia - RTO; EUTH; EUTHANIZE; Euthenasia; EUTHANAS; Euthanised in Foster; EUTH REQ; Put to sleep; REQ EUTH; Humanely Euthanised',
    died: 'Unassisted Death - In Transit; DIED; Died in Foster; Outcome.UnassistedDeathInCustody',
    lost: 'Missing; ESCAPED/STOLEN; Lost; Admin Missing; Lost, Stolen or Escaped',
    dead_on_arrival:
      'DOA - Released to Owner; DOA - Returned to Owner; Disposal of Deceased Pet; Interred; Cremation - Private; Died on arrival; DISPOS REQ; DISPOSL',
    movement: 'FOSTER',
    service: 'LOST EXP; S/N Clinic; Treatment; Duplicate; Neuter',
    unclassified: `; Other; Unresolved File; Bite Quarantine (Home); Barn Buddy Scheme; Adoption Pending; Adoption Return; Adoptable;
      Not Adopted; Foster to Adopt; Transfer In; Internal Transfer; Transfer Out - Foster; Released; Return; Deceased; Created;
      Euthanasia List; Disposal/Euthanasia; RTO - Died; constructor; Adoption Fell Through; Adoption Reversal;
      Adoption Appointment; RTO Attempted; Euthanasia Reversed; Intake.Transfer; HOMEFIRST; FOUND ANIM`,
  },
  intake: {
    stray:
      'ACO - Impound; Ambulance; Humane Officer; Abandoned; Stray In; Stray - Public Drop Off; Stray Hold; STRY; Intake.Stray',
    community_cat:
      'Community Animal - Program; Community Animal - Surrender; Community Cat - Clinic; TRAP, NEUTER, RETURN',
    owner_surrender:
      'OWNER SUR; O/S; OWNERSUR; Owner Surender; Humane Officer Surrendered; Ambulance - Owner Surrender; Owner/Guardian Surrender',
    adoption_return: 'Returns; ADOPTED ANIMAL RETURN; ADOPT RET',
    public_assist: 'KEEPSAFE; SAFE KEEP; Agency; Temporary',
    seized: 'CONFISCATE; CONFISC; Quarantine; WELFARE SEIZED; Seized / Custody',
    transfer_in: 'Transfer; Transfer In',
    born_in_care: 'Foster Offspring; Cruelty Case Offspring; Born in Care',
    wildlife: 'Ambulance - Wildlife',
    euthanasia_request: 'EUTH REQ; Euthenasia Required; ACO - Euthanasia Request',
    dead_on_arrival: 'DISPOS REQ; DOA; DISPO REQ; Stray DOA',
    movement: 'Foster; Foster Return',
    service: 'Treatment; Spay; OUTSURGERY; Service',
    unclassified:
      '; Other; Adoption; Owner; Found; Euthanasia; Stray/Owner Surrender; Stray - TNR; Stray Wildlife; Feral/Wildlife; Owner Deceased',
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

test.each([
  ['Dog/Puppy', 'Dog'],
  ['Dog - Small', 'Dog'],
  ['Feral Cat', 'Cat'],
  ['Cat, Adult', 'Cat'],
  ['Barnyard', 'Livestock'],
  ['Dog/Cat', 'Other'],
  ['Small Animal', 'Other'],
  ['Wild Cat', 'Other'],
])('takes the type %s for %s', (word, type) => {
  expect(animalTypeOf(word)).toBe(type);
});

test('knows a dead condition', () => {
  expect(['D.O.A.', 'DECEASED', 'FATAL', 'Not dead', ''].map(isDeadCondition)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});
