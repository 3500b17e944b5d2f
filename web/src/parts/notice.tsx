import type { ComponentChildren } from "preact";

import type { Problem } from "#wasm";

import { isNotDownloaded } from "../engine/downloads";
import { Button } from "./button";
import { ICONS, Icon } from "./icon";
import { sentence } from "./words";

export type Tone = "good" | "info" | "warning" | "error";

interface Props {
  tone: Tone;
  title: ComponentChildren;
  children?: ComponentChildren;
}

export function Notice({ tone, title, children }: Props) {
  return (
    <div class={`notice ${tone}`}>
      <Icon path={ICONS[tone]} />
      <div>
        <strong>{title}</strong>
        {children && <div class="detail">{children}</div>}
      </div>
    </div>
  );
}

/** The library's words, in which backticks surround the user's own. */
export function Quoting({ text }: { text: string }) {
  return (
    <>{text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>
  );
}

export const Clause = ({ text }: { text: string }) => <Quoting text={sentence(text)} />;

interface ProblemProps {
  problem: Problem;
  tone?: Tone;
  /** Offered if the network is at fault. */
  onRetry?: () => void;
  children?: ComponentChildren;
}

export function ProblemNotice({ problem, tone = "error", onRetry, children }: ProblemProps) {
  return (
    <Notice tone={tone} title={<Clause text={problem.cause} />}>
      {problem.place && (
        <pre class="excerpt" role="group" aria-label="The text at fault" tabIndex={0}>
          {problem.place.excerpt}
        </pre>
      )}
      <p>
        <Clause text={problem.remedy} />
      </p>
      {onRetry && isNotDownloaded(problem) && <Button onClick={onRetry}>Try again</Button>}
      {children}
    </Notice>
  );
}
