// A lesson as `lesson1.<head>.<step>.<map>.<step>.<map>…`. Each part has a checksum of its own, so damage has a place.
import { checkLength, type Lesson, LIMITS, stepFault, toLesson, tooNew, VERSION } from "./format";

type Fields = Record<string, unknown>;

const MOST_PART_BYTES = 4 * 2 ** 20;
const DAMAGED = "the link is cut off or damaged there; copy the whole of it again";

async function pack(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function inflate(part = ""): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_PART_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(part.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return await new Response(stream).text();
  } catch {
    throw new Error(size > MOST_PART_BYTES ? "it unpacks past the limit of 4 MB" : DAMAGED);
  }
}

const unpack = async (part?: string): Promise<Fields> => Object(JSON.parse(await inflate(part)));

/** The groups of settings that differ from the last frame's. `null` takes one back to its default. */
function changesFrom(last: Fields, next: Fields): Fields {
  const names = Object.keys({ ...last, ...next });
  const changed = names.filter((name) => JSON.stringify(last[name]) !== JSON.stringify(next[name]));
  return Object.fromEntries(changed.map((name) => [name, next[name] ?? null]));
}

const applied = (last: Fields, changes: unknown): Fields =>
  Object.fromEntries(Object.entries({ ...last, ...Object(changes) }).filter(([, value]) => value !== null));

export async function writeLessonLink({ steps, ...head }: Lesson): Promise<string> {
  const [parts, maps]: [string[], string[]] = [[`lesson${VERSION}`, await pack({ ...head, steps: steps.length })], []];
  let last: Fields = {};
  for (const { link, ...step } of steps) {
    const [, settings, map = ""] = /(?:^|#)v1\.([\w-]+)\.([\w-]+)/.exec(link?.replace(/\s/g, "") ?? "") ?? [];
    if (settings) {
      const frame = await unpack(settings);
      parts.push(await pack({ ...step, frame: changesFrom(last, frame) }), String(maps.indexOf(map) + 1 || map));
      last = frame;
    } else parts.push(await pack({ ...step, link }), "0");
    maps.push(map);
  }
  return parts.join(".");
}

/** Opens a fragment, or a URL on any host. White space in it is ignored. */
export async function readLessonLink(text: string): Promise<Lesson> {
  checkLength(text);
  const [, version, body = ""] = /(?:^|#)lesson(\d+)\.([\w.-]*)/.exec(text.replace(/\s|%20/g, "")) ?? [];
  if (Number(version) > VERSION) throw tooNew();
  const [first, ...parts] = body.split(".", 2 * LIMITS.steps + 1);
  const head = await unpack(first).catch(() => {
    throw new Error("the lesson's link is cut off or damaged before its first step; copy the whole of it again");
  });
  if (Number(head.steps) > LIMITS.steps) throw new Error(`a lesson has at most ${LIMITS.steps} steps`);
  const [steps, maps]: [Fields[], (string | undefined)[]] = [[], []];
  let last: Fields = {};
  for (let index = 0; index < Number(head.steps); index++) {
    const blame = (error: unknown): never => {
      throw stepFault(index, error);
    };
    const { frame, ...step } = await unpack(parts[2 * index]).catch(blame);
    const named = parts[2 * index + 1] ?? "";
    const map = /^\d/.test(named) ? maps[Number.parseInt(named, 10) - 1] : named;
    maps.push(map);
    if (frame !== undefined) {
      if (!map) throw stepFault(index, DAMAGED);
      // Where the link stops short, the cut may lie in this map, and not in the step that is missing.
      if (parts.length === 2 * index + 2 && index + 1 < Number(head.steps)) await inflate(map).catch(blame);
      last = applied(last, frame);
      step.link = `v1.${await pack(last)}.${map}`;
    }
    steps.push(step);
  }
  return toLesson({ ...head, steps });
}
