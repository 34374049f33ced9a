import { byName, Dictionary, NONE } from '@/lib/domain/columns';
import { RECORD_SHAPE, type Records } from '@/lib/domain/records';

const FIRST_CAPACITY = 1024;

function grown(column: Int32Array, capacity: number, blank: number): Int32Array {
  const larger = new Int32Array(capacity);
  larger.set(column);
  return blank === 0 ? larger : larger.fill(blank, column.length);
}

/** Records as they are read: integer columns that grow, written in place. */
export class RecordColumns {
  readonly dictionaries = byName(RECORD_SHAPE.texts, () => new Dictionary());
  readonly numbers = byName(RECORD_SHAPE.numbers, (): Int32Array => new Int32Array(0));
  readonly codes = byName(RECORD_SHAPE.texts, (): Int32Array => new Int32Array(0));
  private length = 0;
  private all: Int32Array[] = [];

  /** Adds a blank record, and gives its row. */
  add(): number {
    if (this.length === this.numbers.at.length) {
      const capacity = Math.max(FIRST_CAPACITY, this.length * 2);
      for (const name of RECORD_SHAPE.numbers) this.numbers[name] = grown(this.numbers[name], capacity, NONE);
      for (const name of RECORD_SHAPE.texts) this.codes[name] = grown(this.codes[name], capacity, 0);
      this.all = [...Object.values(this.numbers), ...Object.values(this.codes)];
    }
    return this.length++;
  }

  /** Adds a copy of a record. */
  addLike(from: number): number {
    const row = this.add();
    for (const column of this.all) column[row] = column[from];
    return row;
  }

  finish(): Records {
    const { length } = this;
    this.all = [];
    // One column at a time, so that the long copy of each can be freed before the next is made.
    return {
      length,
      numbers: byName(
        RECORD_SHAPE.numbers,
        (name) => (this.numbers[name] = this.numbers[name].slice(0, length)),
      ),
      texts: byName(RECORD_SHAPE.texts, (name) => ({
        codes: (this.codes[name] = this.codes[name].slice(0, length)),
        values: this.dictionaries[name].values,
      })),
    };
  }
}
