"""Stitches tiles with OpenCV's Stitcher in scan mode: stitcher.py PICTURE TILE...

Prints as JSON the seconds from reading the tiles to writing the picture, and each tile's top left
corner, or null unless all were placed.
"""

import json
import sys
import time

import cv2


def corners(stitcher: cv2.Stitcher, tiles: int) -> list[list[float]] | None:
    placed = dict(zip(stitcher.component(), stitcher.cameras(), strict=True))
    if len(placed) < tiles:
        return None
    # A camera's matrix takes the picture to its tile, so its shift points back.
    scale = stitcher.workScale()
    return [
        [-float(placed[tile].R[axis][2]) / scale for axis in (0, 1)]
        for tile in range(tiles)
    ]


def main() -> None:
    output, *paths = sys.argv[1:]
    started = time.perf_counter()
    tiles = [tile for path in paths if (tile := cv2.imread(path)) is not None]
    stitcher = cv2.Stitcher.create(cv2.Stitcher_SCANS)
    try:
        status, picture = stitcher.stitch(tiles)
        is_done = status == cv2.Stitcher_OK and cv2.imwrite(output, picture)
    except cv2.error:
        # It throws if a tile has too few features.
        is_done = False
    seconds = time.perf_counter() - started
    print(json.dumps([seconds, corners(stitcher, len(paths)) if is_done else None]))


if __name__ == "__main__":
    main()
