import text from "../../../puzzles/tetravex.txt?raw";
import { type Kind, sizeOption } from "../shell/kind";
import { workbench } from "../shell/workbench";
import { TilesStage } from "../tiles/stage";

export const tetravex: Kind = {
  name: "tetravex",
  title: "TetraVex",
  about: "Fill the board so that touching edges have the same number. Tiles don’t turn.",
  icon: "M4 4h16v16H4zM4 4l16 16M20 4L4 20",
  example: { text },
  format: "A tile a line: top, right, bottom, left, as 6513 or 6 5 1 3.",
  options: [
    sizeOption("square"),
    { flag: "fix", label: "Pinned tiles", type: "text", placeholder: "row,col=tile" },
  ],
  View: workbench(TilesStage),
};
