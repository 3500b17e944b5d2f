import file from "../../../puzzles/tetravex.txt?raw";
import { readingScreenshots } from "../screenshots/kind";
import { orOnScreenshot } from "../screenshots/tetravex/stage";
import { type Kind, bare } from "../shell/kind";
import { TilesStage } from "../tiles/stage";
import { tilesView } from "../tiles/view";

export const tetravex: Kind = readingScreenshots({
  name: "tetravex",
  title: "TetraVex",
  about: "Fill the board so that touching edges have the same number. Tiles don’t turn.",
  icon: "M4 4h16v16H4zM4 4l16 16M20 4L4 20",
  example: { text: bare(file).replace(/^1\s+/, "") },
  format: "A tile a line: its top, right, bottom and left. Write 6513, or with spaces.",
  labels: { sides: "Order of the edges", fix: "Pinned tiles", size: "Board size" },
  pins: ["fix"],
  View: tilesView("digits", orOnScreenshot(TilesStage)),
});
