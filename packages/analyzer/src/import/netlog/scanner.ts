// Scans the text of a NetLog, which is `{constants, events, polledData}`, and parses one event at a time.
import { objectOf, parseJson } from '../../base/json.ts';
import type { Limits } from '../../base/limits.ts';
import { refusal } from '../file/refusals.ts';
import { ValueScanner } from '../har/read/value-scanner.ts';
import { Constants, type NetEvent } from './events.ts';

/** Filler includes NUL, which a file system can leave at the end of a file after a crash. */
const NOT_FILLER = /[^\s,:\p{Cc}]/gu;

export class NetLogScanner {
  constants: Constants = new Constants();
  hasLostEvents = false;

  readonly #value: ValueScanner;
  #place: 'before' | 'root' | 'events' | 'after' | 'broken' = 'before';
  #inValue = false;
  #key: string | undefined;
  #hasEnded = false;
  #ready: NetEvent[] = [];

  constructor(limits: Limits) {
    this.#value = new ValueScanner(limits);
  }

  /** True if the list of events was closed. What follows that list is not needed. */
  get isComplete(): boolean {
    return this.#hasEnded;
  }

  get hasAllEvents(): boolean {
    return this.#hasEnded && !this.hasLostEvents;
  }

  /** Scans a chunk, and returns the events that it completes. */
  push(chunk: string): NetEvent[] {
    this.#ready = [];
    for (let at = 0; at >= 0 && at < chunk.length; ) at = this.#step(chunk, at);
    return this.#ready;
  }

  #step(chunk: string, from: number): number {
    if (this.#place === 'after' || this.#place === 'broken') return -1;
    if (this.#inValue) {
      const end = this.#value.scan(chunk, from);
      if (end >= 0) this.#finishValue(this.#value.take() ?? '');
      return end;
    }
    NOT_FILLER.lastIndex = from;
    const at = NOT_FILLER.exec(chunk)?.index ?? -1;
    if (at < 0) return -1;
    const character = chunk.charAt(at);
    if (this.#move(character)) return at + 1;
    this.#value.begin(character, this.#place === 'events' ? 2 : 1);
    this.#inValue = true;
    return at;
  }

  /** Updates the position for a bracket of the outer levels. Returns false if the character begins a value instead. */
  #move(character: string): boolean {
    if (this.#place === 'before') this.#place = 'root';
    else if (this.#place === 'root' && this.#key === 'events' && character === '[') this.#place = 'events';
    else if (character === (this.#place === 'events' ? ']' : '}')) [this.#place, this.#hasEnded] = ['after', true];
    else if (character === ']' || character === '}') this.#place = 'broken';
    else return false;
    return true;
  }

  #finishValue(text: string): void {
    this.#inValue = false;
    if (this.#place === 'events') {
      const event = this.constants.eventOf(objectOf(parseJson(text)));
      if (event) this.#ready.push(event);
      else this.hasLostEvents = true;
    } else if (this.#key === undefined) this.#key = text.slice(1, -1);
    else {
      if (this.#key === 'constants') this.#readConstants(text);
      this.#key = undefined;
    }
  }

  #readConstants(text: string): void {
    this.constants = new Constants(objectOf(parseJson(text)));
    if (!this.constants.namesEvents)
      throw refusal(
        'This looks like a Chrome NetLog, but its "constants" do not name the types of its events.',
        'Export it again at chrome://net-export, and upload it unchanged.',
      );
  }
}
