export const ICONS = {
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  good: "M12 3a9 9 0 100 18 9 9 0 000-18zM8 12.5l3 3 5-6",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8v.01",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.01",
  error: "M12 3a9 9 0 100 18 9 9 0 000-18zM9 9l6 6M15 9l-6 6",
  turn: "M19 12a7 7 0 11-2.5-5.4L19 9M19 4v5h-5",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 010 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 016 0v3",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M4 19V6h6l2 2h8v11z",
};

/** Lines on a grid of 24. The words beside it say what it means. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
