// Labelled controls. Each has a line of explanation, which a refused value replaces with the reason.
import { useSignal } from "@preact/signals";
import { Dices } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { engine } from "../engine/client";
import type { Cell, Settings } from "../engine/types";
import { sentence, showError } from "../ui/notices";
import { parseNumber, parsePair } from "./format";

/** A value, and how to ask for another. Setting it may throw or reject. */
export interface Binding<T> {
  value: T;
  set(value: T): unknown;
}

/** Binds one setting: `setting((all) => all.movement, "moves")`. */
export function setting<Name extends string, Group extends Record<Name, unknown>>(
  group: (all: Settings) => Group,
  name: Name,
  change = changeSettings,
): Binding<Group[Name]> {
  return {
    value: group(settings.value)[name],
    set: (value) =>
      change((draft) => {
        group(draft)[name] = value;
      }),
  };
}

interface Described {
  label: string;
  hint: string;
}

interface Control {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

type Attempt = (change: () => unknown) => Promise<boolean>;

function Field(props: Described & { shown: unknown; children(control: Control, attempt: Attempt): ComponentChildren }) {
  const [id, error] = [useId(), useSignal<string | null>(null)];
  useLayoutEffect(() => {
    error.value = null;
  }, [props.shown]);
  const attempt: Attempt = async (change) => {
    try {
      await change();
      error.value = null;
    } catch (reason) {
      error.value = sentence(reason);
    }
    return error.value === null;
  };
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <div class="control">
        {props.children({ id, "aria-describedby": `${id}-hint`, "aria-invalid": error.value !== null }, attempt)}
      </div>
      <p id={`${id}-hint`} class={error.value ? "hint problem" : "hint"} role={error.value ? "alert" : undefined}>
        {error.value ?? props.hint}
      </p>
    </div>
  );
}

interface TextProps extends Described, Binding<string> {
  placeholder?: string;
  unit?: string;
  numeric?: boolean;
  children?: ComponentChildren;
}

export function TextField({ value, set, placeholder, unit, numeric, children, ...described }: TextProps) {
  // What was typed stays until it is accepted, or the setting changes by other means.
  const draft = useSignal<string | null>(null);
  useLayoutEffect(() => {
    draft.value = null;
  }, [value]);
  return (
    <Field {...described} shown={value}>
      {(control, attempt) => (
        <>
          <input
            {...control}
            value={draft.value ?? value}
            placeholder={placeholder}
            inputMode={numeric ? "decimal" : "text"}
            autocomplete="off"
            onInput={({ currentTarget }) => {
              draft.value = currentTarget.value;
            }}
            onChange={async ({ currentTarget: { value: typed } }) => {
              if ((await attempt(() => set(typed))) && draft.value === typed) draft.value = null;
            }}
          />
          {unit && <span class="unit">{unit}</span>}
          {children}
        </>
      )}
    </Field>
  );
}

interface NumberProps extends Described, Binding<number | null> {
  whole?: boolean;
  unit?: string;
  /** What an empty field means. Without it, the field cannot be empty. */
  placeholder?: string;
  children?: ComponentChildren;
}

/** With the unit `%`, the setting is a fraction and the field shows it as a percentage. */
export function NumberField({ value, set, whole = false, ...rest }: NumberProps) {
  const scale = rest.unit === "%" ? 100 : 1;
  const rescale = (number: number, by: number): number => (by === 1 ? number : Number((number * by).toPrecision(12)));
  const parse = (text: string): number | null => {
    if (rest.placeholder && text.trim() === "") return null;
    const number = parseNumber(text, { whole });
    if (whole && number >= 2 ** 32) throw new Error("that is too large");
    return rescale(number, 1 / scale);
  };
  return (
    <TextField
      {...rest}
      numeric
      value={value === null ? "" : String(rescale(value, scale))}
      set={(text) => set(parse(text))}
    />
  );
}

export function SeedField(props: Described & Binding<number>) {
  const draw = (): unknown => engine.call("freshSeed").then(props.set).catch(showError);
  return (
    <NumberField {...props} whole>
      <button
        type="button"
        class="icon"
        aria-label={`New ${props.label.toLowerCase()}`}
        title="Draw a new seed"
        onClick={draw}
      >
        <Dices size={16} />
      </button>
    </NumberField>
  );
}

export function CellField({ value, set, ...described }: Described & Binding<Cell>) {
  return <TextField {...described} value={value.join(", ")} set={(text) => set(parsePair(text, "3, 10"))} />;
}

export type Choices<T> = readonly (readonly [value: T, label: string])[];

export function SelectField<T>({
  value,
  set,
  choices,
  ...described
}: Described & Binding<T> & { choices: Choices<T> }) {
  return (
    <Field {...described} shown={value}>
      {(control, attempt) => (
        <select
          {...control}
          value={String(value)}
          onChange={({ currentTarget }) => {
            const choice = choices[currentTarget.selectedIndex];
            if (choice) attempt(() => set(choice[0]));
          }}
        >
          {choices.map(([choice, label]) => (
            <option key={label} value={String(choice)}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface Range {
  min: number;
  max: number;
  step?: number;
}

export function SliderField({ value, set, min, max, step = 1, ...described }: Described & Binding<number> & Range) {
  return (
    <Field {...described} shown={value}>
      {(control, attempt) => (
        <>
          <input
            {...control}
            type="range"
            min={min}
            max={Math.max(max, value)}
            step={step}
            style={{ "--done": `${(100 * (value - min)) / (max - min)}%` }}
            value={value}
            onInput={({ currentTarget: { valueAsNumber } }) => attempt(() => set(valueAsNumber))}
          />
          <span class="reading">{value}</span>
        </>
      )}
    </Field>
  );
}

/** A slider over a list of values, for a quantity whose useful range spans many doublings. */
export function Stops({ value, set, stops, ...control }: Binding<number> & { stops: number[]; "aria-label": string }) {
  const place = Math.max(
    stops.findLastIndex((stop) => stop <= value),
    0,
  );
  return (
    <>
      <input
        {...control}
        type="range"
        max={stops.length - 1}
        value={place}
        aria-valuetext={String(value)}
        style={{ "--done": `${(100 * place) / (stops.length - 1)}%` }}
        onInput={({ currentTarget }) => Promise.resolve(set(stops[currentTarget.valueAsNumber] ?? 0)).catch(showError)}
      />
      <span class="reading">{value}</span>
    </>
  );
}

export function SwitchField({ value, set, ...described }: Described & Binding<boolean>) {
  return (
    <Field {...described} shown={value}>
      {(control, attempt) => (
        <input
          {...control}
          type="checkbox"
          checked={value}
          onChange={({ currentTarget: { checked } }) => attempt(() => set(checked))}
        />
      )}
    </Field>
  );
}

/** Any number of some choices. */
export function Checks<T>({ value, set, choices, hint }: Binding<T[]> & { choices: Choices<T>; hint?: string }) {
  const toggle = (choice: T): unknown =>
    set(value.includes(choice) ? value.filter((other) => other !== choice) : [...value, choice]);
  return (
    <div class="checks">
      {hint && <p class="hint">{hint}</p>}
      {choices.map(([choice, label]) => (
        <label key={label} class="switch">
          <input
            type="checkbox"
            checked={value.includes(choice)}
            onChange={() => Promise.resolve(toggle(choice)).catch(showError)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class="section">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

export function More({ children }: { children: ComponentChildren }) {
  return (
    <details class="more">
      <summary>More settings</summary>
      {children}
    </details>
  );
}

/** The entries of a table of names, as the choices of a field. */
export const choicesOf = <Key extends string>(names: Record<Key, string | { name: string }>): [Key, string][] =>
  (Object.keys(names) as Key[]).map((key) => {
    const entry: string | { name: string } = names[key];
    return [key, typeof entry === "string" ? entry : entry.name];
  });
