import file from "../../../puzzles/photos.txt?raw";
import { PhotosStage } from "../photos/stage";
import { type Kind, bare } from "../shell/kind";
import { workbench } from "../shell/workbench";

export const photos: Kind = {
  name: "photos",
  title: "Photos",
  about: "Make one picture of overlapping grids, which came in any order and any way up.",
  icon: "M4 4h11v11H4zM9 9h11v11H9z",
  example: { text: bare(file) },
  format: "Square grids of numbers or characters, one after another.",
  labels: {
    overlap: "Rows shared",
    layout: "Answer with a layout",
    trim: "Cells to trim",
    size: "Board size",
  },
  View: workbench(PhotosStage),
};
