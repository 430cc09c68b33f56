import { diagnose, ProblemList, type Failure, type Location } from '../../story/diagnostics';
import type { LinkDraft, SettingsDraft } from '../../story/draft';
import { NameTable } from '../../story/name-table';
import { vertexNoun } from '../../story/traits';
import { Tally } from '../capacity';
import { locatorOf, type LinedVertex, type ReadResult } from '../reader';
import { roomName, type IsRoom, type WrittenPassage } from './read-passage';
import { placeObjects, readSynonyms, type ObjectLines, type WordsOnLine } from './world-files';

/** Builds the draft for any format made of rooms. Add all the rooms first, and then their passages. */
export class RoomsBuilder<Written extends WordsOnLine = WordsOnLine> {
  readonly problems = new ProblemList();
  readonly rooms: LinedVertex[] = [];
  /** Set once the story is over a limit. */
  excess: Failure | null = null;
  private readonly passages: (readonly Written[])[] = [];
  private readonly tally: Tally;
  private names: NameTable<LinedVertex> | undefined;

  constructor(
    private readonly file: string,
    readonly controls: 'words' | 'answers',
  ) {
    this.tally = new Tally(file);
  }

  private get table(): NameTable<LinedVertex> {
    return (this.names ??= new NameTable(new Map(this.rooms.map((room) => [room.name, room]))));
  }

  readonly isRoom: IsRoom = (name) => this.table.find(roomName(name)) !== undefined;

  at({ name: vertex, line }: LinedVertex): Location {
    return { file: this.file, line, vertex };
  }

  addRoom(
    written: WordsOnLine,
    short: string | undefined,
    text: string,
    passages: readonly Written[],
  ): LinedVertex | null {
    const [name, line] = [roomName(written.text), written.number];
    this.excess ??= this.tally.addVertex(line, passages.length);
    // A line of nothing but invisible marks is no name.
    if (name === '') {
      this.problems.push(diagnose('unnamed-vertex', { file: this.file, line }, vertexNoun(this)));
      return null;
    }
    const fields = { short, text: text || (short ?? ''), adjacent: undefined };
    const room = { name, line, fields, linkLines: undefined };
    this.rooms.push(room);
    this.passages.push(passages);
    return room;
  }

  /** `form` shows how to write a passage that could not be read. */
  addPassages(read: (written: Written) => WrittenPassage | null, form?: string): void {
    for (const [id, room] of this.rooms.entries()) {
      const adjacent: LinkDraft[] = [];
      const linkLines: number[] = [];
      for (const written of this.passages[id] ?? []) {
        const passage = read(written);
        if (passage) {
          adjacent.push(passage);
          linkLines.push(written.number);
        } else {
          const at = { ...this.at(room), line: written.number };
          this.problems.push(diagnose('bad-passage', at, written.text, form));
        }
      }
      // V8 gives an array that has grown room for 17 entries. A copy has no spare room, which saves
      // memory.
      room.fields.adjacent = adjacent.slice();
      room.linkLines = linkLines.slice();
    }
  }

  finish(
    settings: SettingsDraft,
    objects?: readonly [file: string, all: readonly ObjectLines[]],
    words?: readonly [file: string, lines: Iterable<WordsOnLine>],
  ): ReadResult {
    const { file, rooms: vertices, problems, controls } = this;
    const synonyms = words && readSynonyms(...words, problems);
    const items = objects ? placeObjects(...objects, this.table, problems, vertexNoun(this)) : [];
    return {
      draft: {
        settings: { ...settings, controls, start: vertices[0]?.name, synonyms },
        items,
        map: null,
        vertices,
        locate: locatorOf(file, vertices),
        reportsUnplacedItems: true,
      },
      diagnostics: problems.all(),
    };
  }
}
