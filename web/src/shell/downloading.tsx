import { useEffect, useState } from "preact/hooks";

import { watchWaiting } from "../engine/downloads";
import { Notice } from "../parts/notice";

/** A shorter wait shows nothing, rather than a flash. */
const PATIENCE_MS = 800;

/** Says why nothing happens, on a slow network. */
export function Downloading() {
  const [isWaiting, setWaiting] = useState(false);
  const [isLong, setLong] = useState(false);
  useEffect(() => watchWaiting(setWaiting), []);
  useEffect(() => {
    const timer = setTimeout(() => setLong(isWaiting), isWaiting ? PATIENCE_MS : 0);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return (
    <div class="aside" aria-live="polite">
      {isLong && <Notice tone="info" title="Downloading a part of the page…" />}
    </div>
  );
}
