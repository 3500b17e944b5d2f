// A PDF of the puzzle, or of new ones, by the library's options for a book.

import type { Control } from "#wasm";

import { declared } from "../engine";
import { type Call, type Outcome, call } from "../engine/call";
import { Refusal } from "../engine/lane";
import { type Task, useSearch } from "../engine/use-search";
import { filesOf, keepFiles } from "../files/keep";
import { download } from "../parts/answer-text";
import { Button } from "../parts/button";
import { FileButton, OneOf } from "../parts/controls";
import { ICONS } from "../parts/icon";
import { Clause, Notice } from "../parts/notice";
import { OptionInputs } from "../parts/option-inputs";
import { SearchStatus } from "../parts/search-status";
import { useStateFor } from "../parts/use-state-for";
import { plural } from "../parts/words";
import { useAttached, useShown } from "../state/hooks";

const VERBS = { Puzzle: "read", "With answers": "solve", "New puzzles": "generate" };
const PRINTING: Task = { doing: "Making the PDF", unknown: "No PDF was made." };
const LABELS = { paper: "Paper", "per-page": "Puzzles a page", title: "Title", "tile-mm": "Tile size in mm" };
/** The choice of contents and the button for pictures stand for these. */
const REPLACED = ["only", "picture"];

type Contents = keyof typeof VERBS;
type Puzzle = Pick<Call<unknown>, "inputs" | "controls" | "options" | "attachments">;

interface Settings {
  contents?: Contents;
  values?: Record<string, string>;
  pictures?: { files: string; count: number };
}

interface Props {
  /** What the library is given to print it, and if that differs, to print its answers too. */
  puzzle: Puzzle;
  solved?: Puzzle;
  /** Whether new puzzles can be made from options alone. */
  canMake?: boolean;
}

export function PrintPanel({ puzzle, solved = puzzle, canMake }: Props) {
  const { source } = useShown().work;
  const [{ contents = "Puzzle", values = {}, pictures } = {}, keep] = useAttached<Settings>("print");
  const [made, setMade] = useStateFor<Outcome<unknown>>(source);
  const search = useSearch(source);
  const { book = [], generate = [] } = declared[source.kind] ?? {};
  const verb = VERBS[contents];
  const isOffered = ({ name }: Control) =>
    !REPLACED.includes(name) && (name !== "cases" || verb === "generate");
  const controls = [...book.filter(isOffered), ...(verb === "generate" ? generate : [])];

  function print() {
    setMade(undefined);
    search.run(PRINTING, async (ask) => {
      const given: Puzzle = verb === "generate" ? {} : verb === "solve" ? solved : puzzle;
      const { seed = "", ...chosen } = Object.fromEntries(
        controls.map(({ name }) => [name, values[name] ?? ""]),
      );
      const files = pictures ? await filesOf(pictures.files) : [];
      const outcome = await call(ask, {
        ...{ verb, kind: source.kind, format: "pdf", inputs: given.inputs },
        controls: { ...given.controls, ...chosen },
        options: {
          ...given.options,
          seed: seed.trim() || undefined,
          picture: files.map(({ name }) => `${name.replace(/\.\w+$/, "")}=${name}`),
        },
        attachments: [...(given.attachments ?? []), ...files],
      });
      const pdf = outcome.files.at(-1);
      if (!pdf) throw new Refusal({ cause: PRINTING.unknown, remedy: "let it run for longer" });
      download(`${source.kind}.pdf`, pdf);
      setMade(outcome);
    });
  }

  function choosePictures(files: File[]) {
    search.run(PRINTING, async () => {
      const pictures = { files: await keepFiles(`${source.kind} colors`, files), count: files.length };
      keep((old) => ({ ...old, pictures }), "the choice of pictures");
    });
  }

  if (book.length === 0) return null;
  return (
    <details class="card options print">
      <summary>Print it</summary>
      <div class="board">
        <OneOf
          label="What to print"
          words={(Object.keys(VERBS) as Contents[]).filter(
            (words) => canMake === true || VERBS[words] !== "generate",
          )}
          value={contents}
          onChange={(contents) => keep((old) => ({ ...old, contents }))}
        />
        <div>
          <OptionInputs
            controls={controls}
            values={values}
            labels={LABELS}
            onChange={({ name }, value) =>
              keep((old) => ({ ...old, values: { ...old?.values, [name]: value } }))
            }
          />
        </div>
        {book.some(({ name }) => name === "picture") && (
          <div>
            {pictures ? (
              <Button
                onClick={() => keep((old) => ({ ...old, pictures: undefined }), "removing the pictures")}
              >
                Remove {plural(pictures.count, "picture")}
              </Button>
            ) : (
              <FileButton multiple accept="image/*" onFiles={choosePictures}>
                Pictures for colors
              </FileButton>
            )}
            <p class="help">Each file is named for its color, such as fox.png or 3.jpg.</p>
          </div>
        )}
        <Button look="primary" icon={ICONS.download} onClick={print}>
          Download the PDF
        </Button>
        <SearchStatus search={search}>
          {made && (
            <Notice
              tone={made.ending === "done" ? "good" : "warning"}
              title={made.ending === "stopped" ? "Stopped: the PDF says what is unproven" : "The PDF is made"}
            >
              <p>Print it at 100%, so that it keeps its sizes.</p>
              {made.remarks.map(({ text }) => (
                <p key={text}>
                  <Clause text={text} />
                </p>
              ))}
            </Notice>
          )}
        </SearchStatus>
      </div>
    </details>
  );
}
