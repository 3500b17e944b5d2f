import { JigsawView } from "../jigsaw/view";
import type { Kind } from "../shell/kind";

export const jigsaw: Kind = {
  name: "jigsaw",
  title: "Jigsaw",
  about: "Rebuild a picture from image tiles whose order and rotation are lost.",
  icon: "M4 8h4a2.5 2.5 0 114 0h4v4a2.5 2.5 0 110 4v4H4z",
  example: { options: { rotate: "on" } },
  format: "One image of shuffled tiles, or a file for each tile: PNG, JPEG, WebP, BMP, GIF or TIFF.",
  labels: {
    tile: "Tile size in pixels",
    overlap: "Pixels shared",
    size: "Board size",
    gap: "Pixels between tiles",
    margin: "Pixels around them",
    fix: "Pinned tiles",
  },
  pins: ["fix"],
  View: JigsawView,
};
