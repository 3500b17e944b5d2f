// Parts of a screenshot. On a phone the whole would leave the board too small to tap.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Grid } from "../parts/grid";
import type { Area, GridArea, Sighting } from "./screenshot";

/** A screenshot, ready to be drawn. */
export interface Ground extends Sighting {
  address: string | undefined;
}

/** The cell's number is from 0, row by row. */
export function areaOfCell({ x, y, width, height, columns, rows }: GridArea, cell: number): Area {
  const [across, down] = [width / columns, height / rows];
  return {
    x: x + across * (cell % columns),
    y: y + down * Math.floor(cell / columns),
    width: across,
    height: down,
  };
}

export function Crop({ ground, area: { x, y, width, height } }: { ground: Ground; area: Area }) {
  return (
    <svg class="crop" viewBox={`${x} ${y} ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <image href={ground.address} {...ground.size} />
    </svg>
  );
}

interface Props {
  label: string;
  ground: Ground;
  area: GridArea;
  /** The cell to keep in sight, if the grid is wider than the screen. */
  next?: number;
  children: (cell: number, tabIndex: number) => ComponentChildren;
}

/** A button over each cell of a grid in the picture. */
export function CroppedGrid({ label, ground, area, next, children }: Props) {
  const { width, height, columns, rows } = area;
  const scrollerRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scroller = scrollerRef.current;
    if (next === undefined || !scroller) return;
    const middle = (scroller.scrollWidth * ((next % columns) + 0.5)) / columns;
    const left = middle - scroller.clientWidth / 2;
    if (Math.abs(left - scroller.scrollLeft) > 0.4 * scroller.clientWidth) scroller.scrollTo({ left });
  }, [next, columns]);
  return (
    <div ref={scrollerRef} class="scroller">
      <div
        class="gridded cropped"
        style={{ "--shape": width / height, "--columns": columns, "--rows": rows }}
      >
        <Crop ground={ground} area={area} />
        <Grid label={label} class="over" columns={columns} count={columns * rows}>
          {children}
        </Grid>
      </div>
    </div>
  );
}
