import type { Kind } from "../shell/kind";
import { clocks } from "./clocks";
import { dials } from "./dials";
import { edges } from "./edges";
import { jigsaw } from "./jigsaw";
import { lights } from "./lights";
import { photos } from "./photos";
import { rubiksClock } from "./rubiks-clock";
import { tetravex } from "./tetravex";

/** The page opens on the first. */
export const KINDS: [Kind, ...Kind[]] = [clocks, lights, dials, rubiksClock, tetravex, edges, photos, jigsaw];
