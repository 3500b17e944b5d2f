import file from "../../../puzzles/photos.txt?raw";
import { PhotosStage } from "../photos/stage";
import { type Kind, bare, sizeOption } from "../shell/kind";
import { workbench } from "../shell/workbench";

export const photos: Kind = {
  name: "photos",
  title: "Photos",
  about: "Make one picture of overlapping grids, which came in any order and any way up.",
  icon: "M4 4h11v11H4zM9 9h11v11H9z",
  example: { text: bare(file) },
  format: "Square grids of numbers or characters, one after another.",
  options: [
    { flag: "flips", label: "Photos may be mirrored", type: "switch" },
    { flag: "overlap", label: "Rows shared", type: "number", placeholder: "1" },
    sizeOption("worked out"),
    { flag: "layout", label: "Answer with a layout", type: "switch" },
  ],
  View: workbench(PhotosStage),
};
