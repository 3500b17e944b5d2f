import { JigsawView } from "../jigsaw/view";
import { type Kind, sizeOption } from "../shell/kind";

export const jigsaw: Kind = {
  name: "jigsaw",
  title: "Jigsaw",
  about: "Rebuild a picture from image tiles whose order and rotation are lost.",
  icon: "M4 8h4a2.5 2.5 0 114 0h4v4a2.5 2.5 0 110 4v4H4z",
  example: { options: { rotate: "on" } },
  format: "One image of shuffled tiles, or a file for each tile: PNG, JPEG, WebP, BMP, GIF or TIFF.",
  options: [
    { flag: "rotate", label: "Tiles may be turned", type: "switch" },
    { flag: "flips", label: "Tiles may be mirrored", type: "switch" },
    { flag: "tile", label: "Tile size in pixels", type: "text", placeholder: "worked out" },
    { flag: "overlap", label: "Pixels shared", type: "number", placeholder: "worked out" },
    sizeOption("worked out"),
  ],
  View: JigsawView,
};
