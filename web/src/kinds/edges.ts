import file from "../../../puzzles/animals.csv?raw";
import { type Kind, bare, sizeOption } from "../shell/kind";
import { workbench } from "../shell/workbench";
import { tilesStage } from "../tiles/stage";

export const edges: Kind = {
  name: "edges",
  title: "Edges",
  about:
    "Place and turn the tiles so that touching edges match: a color meets itself, a head its tail, and A meets a.",
  icon: "M4 4h16v16H4zM12 4v4.5M12 15.5V20M12 8.5l3.5 3.5-3.5 3.5-3.5-3.5z",
  example: { text: bare(file) },
  format: "A tile a line, clockwise from the top: numbers, names, letters (A meets a) or halves (fox/head).",
  options: [
    sizeOption("worked out"),
    { flag: "frame", label: "Color of the rim", type: "text", placeholder: "0, if it fits" },
    { flag: "no-frame", label: "Any color on the rim", type: "switch" },
    { flag: "sides", label: "Order of the edges", type: "text", placeholder: "trbl" },
    { flag: "fix", label: "Pinned tiles", type: "text", placeholder: "row,col=tile/turns" },
  ],
  View: workbench(
    tilesStage([
      ["head-and-tail", "Heads and tails"],
      ["framed", "Colors in a frame"],
      ["plain", "Colors"],
    ]),
  ),
};
