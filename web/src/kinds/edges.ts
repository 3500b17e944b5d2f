import file from "../../../puzzles/animals.csv?raw";
import { type Kind, bare } from "../shell/kind";
import { tilesView } from "../tiles/view";

export const edges: Kind = {
  name: "edges",
  title: "Edges",
  about:
    "Place and turn the tiles so that touching edges match: a color meets itself, a head its tail, and A meets a.",
  icon: "M4 4h16v16H4zM12 4v4.5M12 15.5V20M12 8.5l3.5 3.5-3.5 3.5-3.5-3.5z",
  example: { text: bare(file) },
  format: "A tile a line, clockwise from the top: numbers, names, letters (A meets a) or halves (fox/head).",
  labels: {
    frame: "Color of the rim",
    "no-frame": "Any color on the rim",
    sides: "Order of the edges",
    halves: "Colors are halves",
    fix: "Pinned tiles",
    size: "Board size",
  },
  pins: ["fix"],
  View: tilesView("head-and-tail"),
};
