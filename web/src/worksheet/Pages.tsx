// The two pages of a sheet: the problem with a blank table, and the key.
import type { ComponentChildren } from "preact";
import { METHODS, usesHeuristic } from "../engine/methods";
import { count, number } from "../kit/format";
import { ProblemMap } from "./ProblemMap";
import { blankRows, type Sheet } from "./sheets";
import { termsOf } from "./terms";

const isInformed = ({ scenario, side }: Sheet): boolean => usesHeuristic(scenario.settings[side].method);
const studentOf = ({ student }: Sheet): string => (student === undefined ? "" : `Student ${student}`);

function Steps({ sheet, owner, children }: { sheet: Sheet; owner: string; children: ComponentChildren }) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col" class="narrow">
            Step
          </th>
          <th scope="col" class="expanded">
            Expanded
          </th>
          {(isInformed(sheet) ? ["g", "h", "f"] : ["g"]).map((name) => (
            <th key={name} scope="col" class="narrow">
              {name}
            </th>
          ))}
          {/* A table's heading repeats on each page, so a loose page still says whose it is. */}
          <th scope="col">
            {`Open list afterwards, next first, with ${sheet.key.value}`} <small>{owner}</small>
          </th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function ProblemPage({ sheet, title }: { sheet: Sheet; title: string }) {
  const blanks = isInformed(sheet) ? 5 : 3;
  return (
    <article class="paper problem-page">
      <header>
        <h3>{title || "Worksheet"}</h3>
        <p class="blank">Name</p>
        <b>{studentOf(sheet)}</b>
      </header>
      <div class="statement">
        <ProblemMap sheet={sheet} />
        <dl>
          {termsOf(sheet).map(([label, text]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      </div>
      <p>Work the search by hand, with one row for each expansion. The table has more rows than you need.</p>
      <div class="outcome">
        <p class="blank">Route</p>
        <p class="blank">Cost</p>
      </div>
      <Steps sheet={sheet} owner={studentOf(sheet)}>
        {Array.from({ length: blankRows(sheet.key.rows.length) }, (_, row) => (
          <tr key={row}>
            <td>{row + 1}</td>
            {Array.from({ length: blanks }, (_, column) => (
              <td key={column} />
            ))}
          </tr>
        ))}
      </Steps>
    </article>
  );
}

export function KeyPage({ sheet, title }: { sheet: Sheet; title: string }) {
  const { rows, route, cost } = sheet.key;
  const { name } = METHODS[sheet.scenario.settings[sheet.side].method];
  return (
    <article class="paper key-page">
      <header>
        <h3>{title ? `Key: ${title}` : "Key"}</h3>
        <b>{studentOf(sheet)}</b>
      </header>
      <p>
        {`${name} takes ${count(rows.length, "expansion")}. `}
        {cost === null ? "It finds no route." : `Its route is ${route.join(" → ")}, at a cost of ${number(cost)}.`}
      </p>
      <Steps sheet={sheet} owner={["Key", studentOf(sheet)].filter(Boolean).join(" · ")}>
        {rows.map(({ name, g, h, f, open }, row) => (
          <tr key={row}>
            <td>{row + 1}</td>
            <td>{name}</td>
            {(isInformed(sheet) ? [g, h, f] : [g]).map((value, column) => (
              <td key={column}>{number(value)}</td>
            ))}
            <td>
              {open.map(({ name, value }) => `${name}: ${number(value)}`.replaceAll(" ", "\u00a0")).join(";  ") ||
                "Empty"}
            </td>
          </tr>
        ))}
      </Steps>
    </article>
  );
}
