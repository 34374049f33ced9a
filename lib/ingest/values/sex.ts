const MALE = /\b(males?|m|boy|mn|nm|mi|im|mc|cm)\b/;
const FEMALE = /\b(females?|f|girl|fs|sf|fn|fi|if)\b/;
/** Alone, these give the sex too. Chameleon writes them N and S. */
const NEUTERED = /^(neutered|n)$/;
const SPAYED = /^(spayed|s)$/;
const INTACT =
  /\b(intact|fertile|entire|(not|non|un)[ -]?(altered|neutered|spayed|fixed|sterili[sz]ed|desexed|castrated))\b/;
const ALTERED = /\b(neutered|spayed|altered|fixed|sterili[sz]ed|desexed|castrated|mn|nm|mc|cm|fs|sf|fn)\b/;

function words(text: string): string {
  return text.toLowerCase().replaceAll('_', ' ');
}

/** `female`, `male` or blank. */
export function readSex(cell: string): string {
  const text = words(cell);
  const female = FEMALE.test(text) || SPAYED.test(text);
  const male = MALE.test(text) || NEUTERED.test(text);
  if (female === male) return '';
  return female ? 'female' : 'male';
}

/** `yes`, `no` or blank, from a column of sexes such as Spayed Female. A plain Male says nothing. */
export function readNeuteredFromSex(cell: string): string {
  const text = words(cell);
  if (INTACT.test(text)) return 'no';
  return ALTERED.test(text) || NEUTERED.test(text) || SPAYED.test(text) ? 'yes' : '';
}

/** `yes`, `no` or blank, from a column of its own. */
export function readNeutered(cell: string): string {
  if (/^(y|yes|t|true|1)$/i.test(cell)) return 'yes';
  return /^(n|no|f|false|0)$/i.test(cell) ? 'no' : readNeuteredFromSex(cell);
}
