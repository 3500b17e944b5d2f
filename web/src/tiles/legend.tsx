import type { Looks } from "./looks";

export function Legend({ looks }: { looks: Looks }) {
  if (looks.legend.length === 0) return null;
  return (
    <ul class="legend" aria-label="Legend">
      {looks.legend.map(([code, name]) => (
        <li key={code}>
          <b>{code}</b> {name}
        </li>
      ))}
    </ul>
  );
}
