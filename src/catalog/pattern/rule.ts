import type { Entry, Holes } from '../../model/entry';
import type { Match } from '../../model/observations';
import type { Statement } from '../../model/statement';
import { memoize } from '../../text/memoize';
import { compileTemplate, type Template } from './compile';
import { CHARS_PER_STEP, findAll, MAX_OCCURRENCES, type Budget } from './find';
import type { Normalised } from './normalise';

/** One pattern of one entry, ready to run. */
export interface Rule extends Omit<Match, 'holes'> {
  required: Template[];
  /** Compiled when first needed, since few patterns ever match. */
  vetoes: string[];
  kinds: string[];
  set: Holes;
}

const LISTS = ['match', 'clearedBy', 'clues'] as const;

const compileVeto = memoize(compileTemplate);

export function rulesOf(entry: Entry): Rule[] {
  return LISTS.flatMap((list) =>
    entry[list].map((pattern, index) => ({
      entry: entry.id,
      list,
      pattern: index,
      required: [pattern.text, ...(pattern.with ?? [])].map(compileTemplate),
      vetoes: [...(pattern.unless ?? []), ...(list === 'match' ? entry.unless : [])],
      kinds: pattern.kinds ?? [],
      set: pattern.set ?? {},
    })),
  );
}

export function ruleApplies({ list, kinds }: Rule, { origin, about }: Statement): boolean {
  if (origin === 'command' && list !== 'clues') return false;
  if (kinds.length === 0) return true;
  // A row or a condition is about some object even where the paste does not say which. A log line need not be.
  return about.length === 0 ? origin !== 'log' : about.some(({ kind }) => kinds.includes(kind));
}

/** A quick test that turns most texts away. */
function holdsLiterals({ required }: Rule, { folded }: Normalised, budget: Budget): boolean {
  for (const { parts } of required) {
    for (const { literal } of parts) {
      if ((budget.steps -= folded.length / CHARS_PER_STEP) <= 0 || !folded.includes(literal)) return false;
    }
  }
  return true;
}

/** The holes of each distinct occurrence of a rule in a text. */
export function runRule(rule: Rule, subject: Normalised, budget: Budget): Holes[] {
  if (!holdsLiterals(rule, subject, budget)) return [];
  let occurrences: Holes[] = [{}];
  for (const template of rule.required) {
    const found: Holes[] = [];
    for (const known of occurrences) found.push(...findAll(template, subject, known, budget));
    occurrences = distinctHoles(found);
  }
  if (occurrences.length === 0 || rule.vetoes.length === 0) return withImplied(occurrences, rule.set);
  const isVetoed = rule.vetoes.some((veto) => findAll(compileVeto(veto), subject, {}, budget).length > 0);
  // A veto that could not be checked to the end may have applied.
  return isVetoed || budget.steps <= 0 ? [] : withImplied(occurrences, rule.set);
}

function withImplied(occurrences: Holes[], implied: Holes): Holes[] {
  return occurrences.map((holes) => ({ ...implied, ...holes }));
}

/** The same for equal holes, whatever their order. */
export function holesKey(holes: Holes): string {
  return Object.keys(holes)
    .sort()
    .map((name) => `${name}=${holes[name]}`)
    .join('\n');
}

export function distinctHoles(all: Holes[]): Holes[] {
  if (all.length < 2) return all;
  return [...new Map(all.map((holes) => [holesKey(holes), holes])).values()].slice(0, MAX_OCCURRENCES);
}
