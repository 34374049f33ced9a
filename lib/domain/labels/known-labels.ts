import type { Category, Kind } from '../vocabulary';

type Labels = Partial<Record<Category, string>>;

/*
 * Labels are separated by `;`. Each also stands for its abbreviations, truncations and misspellings (see
 * label-words.ts), and one that ends in `*` for itself followed by more words. A word that shelters use for
 * two things (Released, Deceased, Found, Foster to Adopt) is left out: a wrong category moves a rate unseen.
 */

const SERVICES = `Treatment; Spay; Neuter; Spay/Neuter; S/N; S/N Clinic; Spay/Neuter Clinic; Clinic; Clinic In;
  Clinic Out; Service In; Service Out; Vaccination; Vaccine Clinic; Microchip; Lost Exp; Found Exp; Lost Report;
  Found Report; Lost Report Expired; Found Report Expired; Duplicate; Duplicate Record; Service; Outsurgery;
  Outpatient; Outpatient Surgery`;

const FIELD_PROGRAMMES = `SNR; TNR; TNVR; RTF; SCRP; Return to Field; Shelter Neuter Return; Shelter Neuter Release;
  Trap Neuter Return; Trap Neuter Release; Trap Neuter Vaccinate Return; Spay Neuter Return; Spay Neuter Release;
  Trap Neuter Vaccinate Release; Community Cat; Community Cat Program; Community Cat Return; CommCat`;

const OUTCOMES: Labels = {
  adoption: `Adoption*; Adopted*; Adopted Altered; Adopted Unaltered; Adopted Offsite; Adopted to Finder;
    Offsite Adoption; Onsite Adoption; Barn Adoption; Barn Cat Adoption; Working Cat Adoption; Rehomed; Re-homed`,
  return_to_owner: `Return to Owner*; Returned to Owner; RTO*; Rto-Adopt; Reclaimed*; Redemption*;
    Redemption (Offsite); Redeemed*; Owner Reclaim; Owner Redemption; Claimed by Owner; Released to Owner;
    Return to Guardian; Field RTO; Field Return to Owner; Reunited; Reunited with Owner; Stray Reclaim;
    Owner Claim; Owner Redeemed`,
  transfer: `Transfer; Transfer Out*; Rescue; Transport; Transport Out; Rescue Group; Rescue Transfer;
    Transfer to Rescue*; Transfer to Partner*; Transfer to Shelter; Transfer to Another Shelter;
    Transfer to Another Agency; Transfer to Agency; Partner Transfer; Outgoing Transfer; External Transfer;
    Return to Rescue; Released to Rescue; Sent to Rescue; Wildlife Transfer; Shelter Transfer; Agency Transfer;
    Rescue Partner; Rescue Pull; Pulled by Rescue; Transfer to Other Shelter; Transfer to Other Agency;
    Transfer to Another Rescue; Transfer to Humane Society; Transfer to Sanctuary`,
  return_to_field: `${FIELD_PROGRAMMES}; Return to Habitat; Relocate; Wildlife; Return to Wild;
    Return to Wild Habitat; Return to Colony; Released to Wild; Released to Field; Released to Colony;
    Wildlife Release; Feral Release; TNR Release; Wild Release; Feral/Wildlife; Transfer - SNR; Transfer - TNR;
    Transfer - SCRP; Released to Habitat`,
  other_live: 'Other Live Outcome',
  euthanasia: `Euthanasia*; Euthanize; Euthanized*; Euthanasia - RTO; PTS; Put to Sleep; Humane Euthanasia;
    Shelter Euthanasia; Owner Requested Euthanasia; Owner Intended Euthanasia; Requested Euthanasia; Destroyed;
    Humanely Euthanized; Humanely Destroyed; Put Down; Medical Euthanasia; Behavioral Euthanasia; Behavior Euthanasia`,
  died: `Died*; Unassisted Death*; Natural Death; Death in Care; Death in Custody; Death in Foster; Deceased in Care;
    Found Dead in Kennel; Dead in Kennel`,
  lost: `Missing; Lost; Stolen; Escaped; Escaped/Stolen; Lost/Stolen; Lost/Escaped; Lost/Missing; Missing/Stolen;
    Missing/Escaped; Stolen/Escaped; Lost in Care; Lost in Foster; Missing in Foster; Escaped from Foster;
    Stolen/Lost; Missing/Lost; Escaped/Lost; Escaped/Missing; Lost, Stolen or Escaped; Lost in Shelter; Admin Missing;
    Missing in Care; Missing in Action; MIA; Missing from Kennel; Missing from Shelter; Escaped in Transit;
    Escaped from Kennel; Escaped from Shelter; Stolen from Foster; Stolen from Shelter; Theft`,
  dead_on_arrival: `Disposal*; Disposal of Deceased Pet; DOA*; DOA - Released to Owner; Dead on Arrival*;
    Died on Arrival; Died Before Arrival; Arrived Dead; Interred; Cremated*; Cremation*; Body Disposal`,
  movement:
    'Foster; Foster Out; Foster Care; Foster Home; Foster Placement; Sent to Foster; Transfer to Foster',
  service: SERVICES,
};

const INTAKES: Labels = {
  stray: `Stray*; Abandoned; ACO - Impound; Ambulance; Humane Officer; Stray In; Stray at Large; At Large;
    Stray Field; Field Stray; Stray OTC; Stray Over the Counter; Stray with ID; Stray without ID; Found Stray;
    Public Stray; ACO Stray; Animal Control Impound`,
  community_cat: `${FIELD_PROGRAMMES}; Community Animal*; Community Cat*; Feral Cat Program`,
  owner_surrender: `Owner Surrender*; Owner Surrendered; Owner Sur; ACO - Owner Surrender; Ambulance - Owner Surrender;
    Humane Officer Surrendered; Surrender; Surrendered by Owner; Owner/Guardian Surrender; Guardian Surrender;
    Owner Relinquished; Relinquished; Relinquished by Owner; Owner Turn In; Owner Release; Owner Give Up;
    Public Surrender; O/S`,
  adoption_return: `Return; Returns; Adoption Return; Returned Adoption; Adopted Animal Return;
    Returned after Adoption; Return from Adoption; Returned by Adopter`,
  public_assist: `Public Assist; Agency; Keepsafe; Temporary; Agency Assist; Safe Keep; Safekeeping;
    Temporary Hold; Temporary Care; Protective Custody`,
  seized: `Confiscate; Confiscated*; Quarantine; Seized*; Seized/Custody; Welfare Seized; Bite Quarantine;
    Rabies Quarantine; Cruelty; Cruelty Case; Neglect; Abuse/Neglect; Cruelty/Neglect; Bite Case; Bite Hold;
    Court Hold; Court Order; Legal Hold`,
  transfer_in: `Transfer; Transfer In*; Incoming Transfer; Transport In; Transfer from Shelter;
    Transfer from Other Shelter; Transfer from Another Shelter; Transfer from Rescue; Transfer from Agency;
    Shelter Transfer; Agency Transfer; Partner Transfer`,
  born_in_care: `Shelter Offspring; Foster Offspring; Cruelty Case Offspring; Offspring; Born in Care;
    Born in Shelter; Born at Shelter; Born in Foster; Born in Foster Care; Born Here; Born in Custody;
    Litter Born in Foster; Litter Born in Care`,
  wildlife: 'Wildlife; Ambulance - Wildlife; ACO - Wildlife; Wildlife In; Injured Wildlife',
  euthanasia_request: `Euthanasia Request; ACO - Euthanasia Request; Ambulance - Euthanasia Request;
    Euthanasia Required; Request for Euthanasia; Owner Requested Euthanasia; Owner Intended Euthanasia;
    Owner Euthanasia Request; Owner Surrender for Euthanasia; Owner Surrender Euthanasia Request; ORE;
    ET Request`,
  dead_on_arrival: `Dispos Req; Disposal Request*; Disposal Request of Deceased Pet; Disposal; DOA*;
    Dead on Arrival*; Arrived Dead; Dead Animal; Dead Animal Pickup; Cremation Request; Dead; Stray DOA;
    Stray - Deceased; Owner Surrender - DOA`,
  other: 'Other Intake',
  movement: 'Foster; Foster Return; Return from Foster; Foster In',
  service: SERVICES,
};

export const KNOWN_LABELS: Record<Kind, Labels> = { intake: INTAKES, outcome: OUTCOMES };
