import path from 'node:path';
import * as v from 'valibot';
import { namesIn } from '../../node/files/disk';
import { schemeSchema } from '../../shared/check/marking/scheme';
import type { Notify } from '../../shared/ipc/screen';
import { StoredFile } from './stored-file';
import { idOfPath } from './story-ids';
import { WriteGuard } from './write-guard';

/** How much of a class must be unchanged for it to be the same class. */
const LEAST_UNCHANGED = 1 / 3;

const text = v.string();
/** A student, and the fingerprint of the files that they had handed in at the time. */
const handIn = { key: text, fingerprint: text };

const classSchema = v.object({
  path: text,
  roster: v.array(v.object(handIn)),
  /** `null` until the teacher has chosen one. */
  scheme: v.nullable(schemeSchema),
  marks: v.array(v.object({ ...handIn, mark: v.nullable(v.number()), comment: text })),
  command: text,
  programs: v.array(v.object({ ...handIn, passed: v.nullable(v.boolean()), detail: text })),
  /** The id of a class that may be this one, until the teacher has said whether it is. */
  earlier: v.nullable(text),
});

export type StoredClass = v.InferOutput<typeof classSchema>;

/** What the teacher has done for each class. */
export class ClassStore {
  private readonly files = new Map<string, StoredFile<StoredClass>>();
  private readonly guard: WriteGuard;

  constructor(
    private readonly folder: string,
    private readonly notify: Notify,
  ) {
    this.guard = new WriteGuard('your marks and comments', notify);
  }

  file(id: string): StoredFile<StoredClass> {
    const file =
      this.files.get(id) ??
      new StoredFile(path.join(this.folder, id), {
        format: { kind: 'class', version: 1, schema: classSchema },
        name: 'the file of a class’s marks',
        afterDamage: 'That class has its computed marks again.',
        guard: this.guard,
        notify: this.notify,
      });
    this.files.set(id, file);
    return file;
  }

  /**
   * Finds the class with these hand-ins, or begins one. A path alone cannot tell, since a course system
   * calls every download `submissions.zip`, and the browser calls the next one `submissions (1).zip`.
   */
  open(place: string, roster: StoredClass['roster']): [id: string, stored: StoredClass] {
    const now = new Map(roster.map(({ key, fingerprint }) => [key, fingerprint]));
    const unchangedIn = ({ roster: old }: StoredClass): number =>
      old.filter(({ key, fingerprint }) => fingerprint && now.get(key) === fingerprint).length /
      Math.max(1, Math.min(old.length, roster.length));
    const prefix = idOfPath(place);
    const ids = new Set([...namesIn(this.folder), ...this.files.keys()]);
    const known = [...ids]
      .filter((id) => id.endsWith('.json'))
      .map((id) => {
        const stored = this.file(id).value;
        return { id, stored, share: stored ? unchangedIn(stored) : 0 };
      })
      // An id ends in the time that it was made, so of two equals the later comes first.
      .sort(
        (a, b) =>
          b.share - a.share || b.id.slice(prefix.length).localeCompare(a.id.slice(prefix.length)),
      );

    const here = known.filter(({ id }) => id.startsWith(prefix));
    const own = here.find(({ stored, share }) => share >= LEAST_UNCHANGED || !stored?.marks.length);
    const earlier = known.find(
      ({ id, stored, share }) =>
        (share >= LEAST_UNCHANGED || id.startsWith(prefix)) &&
        stored?.marks.some(({ key }) => now.has(key)),
    );
    const { scheme, command } = here[0]?.stored ?? { scheme: null, command: '' };
    const fresh = { scheme, command, marks: [], programs: [], earlier: earlier?.id ?? null };
    const id = own?.id ?? `${prefix}-${Date.now()}.json`;
    const stored = { ...(own?.stored ?? fresh), path: place, roster };
    // A class that is only looked at gets no file.
    if (own?.stored) this.file(id).set(stored);
    return [id, stored];
  }
}
