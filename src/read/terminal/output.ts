import type { ClusterObject, Facts } from '../../model/cluster-object';
import type { FileId } from '../../model/input';
import type { Reading } from '../../model/observations';
import type { Ref } from '../../model/ref';
import type { Place, Statement } from '../../model/statement';
import { isTrue } from '../objects/conditions';
import { compact } from '../objects/fields';
import { emptyReading } from '../objects/read-documents';
import type { Command } from './command';
import type { TextLine } from './text-line';
import type { Wrapping } from './wrapping';

/** Reads what starts at a line, if it can, and gives the index of the line after it. */
export type BlockReader = (output: Output, index: number) => number | undefined;

type Said = Pick<Statement, 'text' | 'origin' | 'level'> & Partial<Statement>;

/** The lines between one prompt and the next, and what has been read from them. */
export class Output {
  readonly reading: Reading = emptyReading();
  /** The object that the lines at hand describe. It starts as the one that the command names. */
  about: Ref[];
  private noted?: ClusterObject;

  constructor(
    /** Where the command was typed; the first line, where there is none. */
    readonly promptPlace: Place,
    readonly lines: TextLine[],
    public command: Command,
    readonly wrapping: Wrapping,
  ) {
    this.about = command.about;
  }

  get file(): FileId {
    return this.promptPlace.file;
  }

  /** Lines `from` up to `to`. */
  place(from: number, to = from + 1): Place {
    const line = this.lines[from]?.number ?? this.promptPlace.line;
    return { file: this.file, line, endLine: this.lines[to - 1]?.number ?? line };
  }

  say(said: Said, from: number, to = from + 1): void {
    const { typed, source } = this.command;
    const merged = compact({ ...source, ...said.source });
    const hasSource = Object.keys(merged).length > 0;
    const statement = { place: this.place(from, to), about: this.about, command: typed, ...compact(said) };
    if (said.text !== '')
      this.reading.statements.push(compact({ ...statement, source: hasSource ? merged : undefined }));
  }

  /** Adds facts from a fragment to the object that it is about, where that is known. */
  note(facts: Facts, place: Place): void {
    const [ref] = this.about;
    if (!ref) return;
    if (this.noted?.ref !== ref) {
      this.noted = { ref, view: 'describe', place: { ...place } };
      this.reading.objects.push(this.noted);
    }
    const conditions = facts.conditions && [...(this.noted.conditions ?? []), ...facts.conditions];
    const annotations = facts.annotations && { ...this.noted.annotations, ...facts.annotations };
    const ready = facts.ready ?? isTrue(facts.conditions, 'Ready');
    Object.assign(this.noted, compact({ ...facts, conditions, annotations, ready }));
    this.noted.place.endLine = Math.max(this.noted.place.endLine, place.endLine);
  }

  /** What follows was pasted from somewhere else. */
  leaveCommand(): void {
    this.command = { about: [] };
    this.about = [];
  }
}
