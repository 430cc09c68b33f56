import type { FoundStories } from '../node/class-set/found';
import { likelyScheme, markStudents } from '../shared/check/marking/marks';
import type { ProgramVerdict, TeacherChange } from '../shared/check/marking/marks';
import type { Scheme } from '../shared/check/marking/scheme';
import type { Report } from '../shared/check/report/report';
import type { ClassState, MarkedStudent } from '../shared/ipc/check';
import type { ClassStore, StoredClass } from './storage/classes';

const byKey = <T extends { key: string }>(all: readonly T[]): Map<string, T> =>
  new Map(all.map((each) => [each.key, each]));

/** The class on screen: its students, marked by the teacher's scheme and with the teacher's changes. */
export class ClassMarks {
  readonly id: string;
  stored: StoredClass;
  private readonly students: ReadonlyMap<string, { fingerprint: string }>;

  /** `hashes` has a fingerprint for each of the students that were found. */
  constructor(
    private readonly store: ClassStore,
    place: string,
    readonly found: FoundStories,
    hashes: readonly string[],
    private readonly reports: () => Report[],
    private readonly onChange: () => void,
  ) {
    const roster = found.students.map(({ key }, at) => ({ key, fingerprint: hashes[at] ?? '' }));
    this.students = byKey(roster);
    [this.id, this.stored] = store.open(place, roster);
  }

  get scheme(): Scheme {
    return this.stored.scheme ?? likelyScheme(this.reports());
  }

  /** The students whose stories have all been checked, or just the one with this key. */
  rows(only?: string): MarkedStudent[] {
    const reports = this.reports();
    const waiting = new Set(this.found.stories.map(({ name }) => name));
    for (const { file } of reports) waiting.delete(file);
    const ready = this.found.students.filter(
      ({ key, files }) => key === (only ?? key) && !files.some(({ name }) => waiting.has(name)),
    );
    const changes = byKey(this.stored.marks);
    const programs = byKey(this.stored.programs.filter((each) => this.isCurrent(each)));
    return markStudents(reports, ready, this.scheme, { changes, programs }).map((row) => {
      const change = changes.get(row.key);
      const isOutdated = change !== undefined && !this.isCurrent(change);
      return { ...row, ownMark: change?.mark ?? null, isOutdated };
    });
  }

  state(): ClassState {
    const { id, scheme } = this;
    const { command, marks } = this.stored;
    const absent = marks.map(({ key }) => key).filter((key) => !this.students.has(key));
    const students = this.rows().map(({ items: _items, problems: _problems, ...row }) => row);
    return { id, scheme, command, students, absent, earlier: this.earlier()?.path ?? null };
  }

  change(changes: Partial<StoredClass>): void {
    this.stored = { ...this.stored, ...changes };
    this.store.file(this.id).set(this.stored);
    this.onChange();
  }

  changeMark(key: string, change: TeacherChange): void {
    const student = this.students.get(key);
    if (!student) return;
    const marks = byKey(this.stored.marks);
    const next = { key, fingerprint: '', mark: null, comment: '', ...marks.get(key), ...change };
    // A new comment does not vouch for a mark that was given to other files.
    if ('mark' in change || next.mark === null) next.fingerprint = student.fingerprint;
    if (next.mark === null && next.comment === '') marks.delete(key);
    else marks.set(key, next);
    this.change({ marks: [...marks.values()] });
  }

  keepPrograms(command: string, results: ReadonlyMap<string, ProgramVerdict>): void {
    const programs = this.stored.roster.flatMap((handIn) => {
      const result = results.get(handIn.key);
      return result ? { ...handIn, ...result } : [];
    });
    this.change({ command, programs });
  }

  /** Copies the work from the class that may be this one, or ends the offer. Work done here stays. */
  answerOffer(isSameClass: boolean): void {
    const [here, other] = [this.stored, isSameClass ? this.earlier() : null];
    const copied = other && {
      scheme: here.scheme ?? other.scheme,
      command: here.command || other.command,
      marks: [...byKey([...other.marks, ...here.marks]).values()],
      programs: here.programs.length > 0 ? here.programs : other.programs,
    };
    this.change({ ...copied, earlier: null });
  }

  private earlier(): StoredClass | null {
    return this.stored.earlier === null ? null : this.store.file(this.stored.earlier).value;
  }

  private isCurrent({ key, fingerprint }: StoredClass['roster'][number]): boolean {
    return this.students.get(key)?.fingerprint === fingerprint;
  }
}
