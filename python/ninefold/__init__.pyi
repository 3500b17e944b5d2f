# Made from the option tables by `.ci/python stubs`.

from collections.abc import Callable, Iterable
from typing import Literal, TypedDict, overload

from typing_extensions import Required, Unpack

from ._call import Progress
from ._errors import ArgumentError, InputError, InternalError
from ._results import Result
from ._stream import Results
from ._types import File, Parts, Path, Picture, Text, Value

__all__ = ['ArgumentError', 'InputError', 'InternalError', 'KINDS', 'Progress', 'Result', 'Results', 'check', 'check_cases', 'count', 'count_cases', 'generate', 'generate_cases', 'merge', 'read', 'read_cases', 'solve', 'solve_cases', 'validate', 'validate_cases']
__version__: str
KINDS: tuple[str, ...]

class _Shared(TypedDict, total=False):
    threads: int | None
    """Use at most N threads [default: all cores]"""
    time_limit: float | None
    """Stop after this long, with the best so far"""
    progress: Callable[[Progress], object] | None
    """Called with a `Progress` about 20 times a second; an exception from it ends the search"""

class _SolveClocks(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    quarters: bool | None
    """Read the numbers as quarter turns past 12, even where they could be hours"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _SolveLights(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    symbols: Value | None
    """The characters for states 0, 1 and so on, such as wb"""
    states: int | None
    """The number of states of a cell [default: 2]"""
    goal: Value | None
    """A state for all cells, `equal`, or a grid such as 111/1?1/111 or @FILE; ? is any state [default: 0]"""
    pattern: Value | None
    """The other cells that a press changes, or a stencil of steps such as 010/111/010 [plus, x, block, row-column, hex] [default: plus]"""
    wrap: bool | None
    """Make opposite sides of the board neighbors"""
    locked: Parts | Iterable[Parts] | None
    """A cell that changes but can't be pressed, from 1; may be repeated"""
    backward: bool | None
    """Let a press also go back a step; such counts are negative"""
    size: Parts | None
    """Each board, if the file holds several or all the cells are on one line"""
    swap: bool | None
    """In a screenshot, swap the looks that are taken as off and on"""
    looks: Value | None
    """In a screenshot, the state of each look from the dullest up, such as 0,2,1"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _SolveDials(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _SolveRubiksClock(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    notation: Literal['short', 'cubing'] | None
    """How moves are written; both are always read [short, cubing] [default: short]"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _SolveTetravex(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    size: Parts | None
    """The board, if it is not square"""
    sides: Value | None
    """The order of a tile's edges in the file, such as ltrb [default: trbl]"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, all counted from 1; may be repeated"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    picture: Parts | Iterable[Parts] | None
    """Show a color as this picture, and its halves as the top and the bottom; or give a folder of pictures that are named for their colors; may be repeated [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    best: bool | None
    """Find a full board with as many matching edges as can be; it runs until it has a proof or is stopped"""
    seed: int | None
    """With best=True: where its chances start; different seeds search apart [default: 0]"""
    from_: File | None
    """With best=True: a board or link to start from, in which - is an empty cell"""
    memory: Value | None
    """With best=True: keep within SIZE, such as 4G; more finds better boards in a long search [default: 480M]"""
    link: bool | None
    """Print the board as a link to the Eternity II viewer"""
    yes_no: bool | None
    """Answers are `Case 1: YES` or `Case 1: NO`"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _SolveEdges(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    size: Parts | None
    """The board, if the file doesn't say and it is not square"""
    frame: Value | None
    """The color that the rim must show; it may occur inside too"""
    no_frame: bool | None
    """Don't take color 0 as a frame"""
    sides: Value | None
    """The order of a tile's edges in the file, such as ltrb [default: trbl]"""
    halves: bool | None
    """Colors are halves: 3 meets -3, and fox_head meets fox_tail"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, counted from 1, turned clockwise; may be repeated"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    picture: Parts | Iterable[Parts] | None
    """Show a color as this picture, and its halves as the top and the bottom; or give a folder of pictures that are named for their colors; may be repeated [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    best: bool | None
    """Find a full board with as many matching edges as can be; it runs until it has a proof or is stopped"""
    seed: int | None
    """With best=True: where its chances start; different seeds search apart [default: 0]"""
    from_: File | None
    """With best=True: a board or link to start from, in which - is an empty cell"""
    memory: Value | None
    """With best=True: keep within SIZE, such as 4G; more finds better boards in a long search [default: 480M]"""
    link: bool | None
    """Print the board as a link to the Eternity II viewer"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _SolvePhotos(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    size: Parts | None
    """The board, in photos [default: the squarest that works]"""
    overlap: int | None
    """The rows or columns that neighbors share [default: 1]"""
    flips: bool | None
    """Photos may be mirrored"""
    layout: bool | None
    """Answers say which photo goes where, instead of being the picture"""
    trim: int | None
    """Drop this many cells from every side of every photo, and print the picture of their insides"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _SolveJigsaw(_Shared, total=False):
    tile: Parts | None
    """A tile's size in pixels, N or WxH [default: worked out]"""
    overlap: Parts | None
    """The pixels that neighbors share: N, or across and down [default: worked out]"""
    size: Parts | None
    """The board's columns and rows [default: worked out]"""
    rotate: bool | None
    """Tiles may be turned"""
    flips: bool | None
    """Tiles may be mirrored"""
    gap: int | None
    """The pixels between the tiles of a sheet [default: worked out]"""
    margin: int | None
    """The pixels around the tiles of a sheet [default: worked out]"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, counted from 1, turned clockwise; may be repeated"""
    apply: File | None
    """No search: lay the tiles out as this saved layout says, in text or JSON"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _CountClocks(_Shared, total=False):
    limit: int | None
    """Count no further than N; 2 asks whether the solution is unique"""
    quarters: bool | None
    """Read the numbers as quarter turns past 12, even where they could be hours"""

class _CountLights(_Shared, total=False):
    limit: int | None
    """Count no further than N; 2 asks whether the solution is unique"""
    symbols: Value | None
    """The characters for states 0, 1 and so on, such as wb"""
    states: int | None
    """The number of states of a cell [default: 2]"""
    goal: Value | None
    """A state for all cells, `equal`, or a grid such as 111/1?1/111 or @FILE; ? is any state [default: 0]"""
    pattern: Value | None
    """The other cells that a press changes, or a stencil of steps such as 010/111/010 [plus, x, block, row-column, hex] [default: plus]"""
    wrap: bool | None
    """Make opposite sides of the board neighbors"""
    locked: Parts | Iterable[Parts] | None
    """A cell that changes but can't be pressed, from 1; may be repeated"""
    backward: bool | None
    """Let a press also go back a step; such counts are negative"""
    size: Parts | None
    """Each board, if the file holds several or all the cells are on one line"""
    swap: bool | None
    """In a screenshot, swap the looks that are taken as off and on"""
    looks: Value | None
    """In a screenshot, the state of each look from the dullest up, such as 0,2,1"""

class _CountDials(_Shared, total=False):
    limit: int | None
    """Count no further than N; 2 asks whether the solution is unique"""

class _CountRubiksClock(_Shared, total=False):
    limit: int | None
    """Count no further than N; 2 asks whether the solution is unique"""
    notation: Literal['short', 'cubing'] | None
    """How moves are written; both are always read [short, cubing] [default: short]"""

class _CountTetravex(_Shared, total=False):
    limit: int | None
    """Count no further than N; 2 asks whether the solution is unique"""
    size: Parts | None
    """The board, if it is not square"""
    sides: Value | None
    """The order of a tile's edges in the file, such as ltrb [default: trbl]"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, all counted from 1; may be repeated"""
    estimate: bool | None
    """Print about how many tiles the search would place, without searching"""
    shard: Parts | None
    """Count part I of N, and print a line for `ninefold merge`"""
    checkpoint: File | None
    """Save the count's place in FILE now and then, and go on from there if it has one"""
    memory: Value | None
    """Keep tables within SIZE, such as 500M or 8G; less takes longer [default: 2G]"""
    depths: bool | None
    """Print the placements at each depth of a plain search, row by row"""

class _CountEdges(_Shared, total=False):
    limit: int | None
    """Count no further than N; 2 asks whether the solution is unique"""
    size: Parts | None
    """The board, if the file doesn't say and it is not square"""
    frame: Value | None
    """The color that the rim must show; it may occur inside too"""
    no_frame: bool | None
    """Don't take color 0 as a frame"""
    sides: Value | None
    """The order of a tile's edges in the file, such as ltrb [default: trbl]"""
    halves: bool | None
    """Colors are halves: 3 meets -3, and fox_head meets fox_tail"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, counted from 1, turned clockwise; may be repeated"""
    estimate: bool | None
    """Print about how many tiles the search would place, without searching"""
    shard: Parts | None
    """Count part I of N, and print a line for `ninefold merge`"""
    checkpoint: File | None
    """Save the count's place in FILE now and then, and go on from there if it has one"""
    memory: Value | None
    """Keep tables within SIZE, such as 500M or 8G; less takes longer [default: 2G]"""
    depths: bool | None
    """Print the placements at each depth of a plain search, row by row"""

class _CountPhotos(_Shared, total=False):
    limit: int | None
    """Count no further than N; 2 asks whether the solution is unique"""
    size: Parts | None
    """The board, in photos [default: the squarest that works]"""
    overlap: int | None
    """The rows or columns that neighbors share [default: 1]"""
    flips: bool | None
    """Photos may be mirrored"""
    layout: bool | None
    """Answers say which photo goes where, instead of being the picture"""
    trim: int | None
    """Drop this many cells from every side of every photo, and print the picture of their insides"""
    estimate: bool | None
    """Print about how many tiles the search would place, without searching"""
    shard: Parts | None
    """Count part I of N, and print a line for `ninefold merge`"""
    checkpoint: File | None
    """Save the count's place in FILE now and then, and go on from there if it has one"""
    memory: Value | None
    """Keep tables within SIZE, such as 500M or 8G; less takes longer [default: 2G]"""
    depths: bool | None
    """Print the placements at each depth of a plain search, row by row"""

class _CheckClocks(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    quarters: bool | None
    """Read the numbers as quarter turns past 12, even where they could be hours"""

class _CheckLights(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    symbols: Value | None
    """The characters for states 0, 1 and so on, such as wb"""
    states: int | None
    """The number of states of a cell [default: 2]"""
    goal: Value | None
    """A state for all cells, `equal`, or a grid such as 111/1?1/111 or @FILE; ? is any state [default: 0]"""
    pattern: Value | None
    """The other cells that a press changes, or a stencil of steps such as 010/111/010 [plus, x, block, row-column, hex] [default: plus]"""
    wrap: bool | None
    """Make opposite sides of the board neighbors"""
    locked: Parts | Iterable[Parts] | None
    """A cell that changes but can't be pressed, from 1; may be repeated"""
    backward: bool | None
    """Let a press also go back a step; such counts are negative"""
    size: Parts | None
    """Each board, if the file holds several or all the cells are on one line"""
    swap: bool | None
    """In a screenshot, swap the looks that are taken as off and on"""
    looks: Value | None
    """In a screenshot, the state of each look from the dullest up, such as 0,2,1"""

class _CheckDials(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""

class _CheckRubiksClock(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    notation: Literal['short', 'cubing'] | None
    """How moves are written; both are always read [short, cubing] [default: short]"""

class _CheckTetravex(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    size: Parts | None
    """The board, if it is not square"""
    sides: Value | None
    """The order of a tile's edges in the file, such as ltrb [default: trbl]"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, all counted from 1; may be repeated"""
    best: bool | None
    """Count the edges that match, on a board that may have mismatches and - for an empty cell"""
    yes_no: bool | None
    """Answers are `Case 1: YES` or `Case 1: NO`"""

class _CheckEdges(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    size: Parts | None
    """The board, if the file doesn't say and it is not square"""
    frame: Value | None
    """The color that the rim must show; it may occur inside too"""
    no_frame: bool | None
    """Don't take color 0 as a frame"""
    sides: Value | None
    """The order of a tile's edges in the file, such as ltrb [default: trbl]"""
    halves: bool | None
    """Colors are halves: 3 meets -3, and fox_head meets fox_tail"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, counted from 1, turned clockwise; may be repeated"""
    best: bool | None
    """Count the edges that match, on a board that may have mismatches and - for an empty cell"""

class _CheckPhotos(_Shared, total=False):
    any: bool | None
    """Any valid answer will do, rather than the shortest or smallest"""
    size: Parts | None
    """The board, in photos [default: the squarest that works]"""
    overlap: int | None
    """The rows or columns that neighbors share [default: 1]"""
    flips: bool | None
    """Photos may be mirrored"""
    layout: bool | None
    """Answers say which photo goes where, instead of being the picture"""
    trim: int | None
    """Drop this many cells from every side of every photo, and print the picture of their insides"""

class _CheckJigsaw(_Shared, total=False):
    tile: Required[Parts]
    """A tile's size in pixels, N or WxH [required]"""
    overlap: int | None
    """The pixels that neighbors share [default: 0]"""

class _GenerateClocks(_Shared, total=False):
    cases: int | None
    """The number of cases in the file [default: 1]"""
    moves: int | None
    """The shortest answer has exactly N moves"""
    quarters: bool | None
    """Write quarter turns past 12, the IOI form, instead of hours"""
    seed: int | None
    """The same seed gives the same puzzle, in every release [default: chosen and reported]"""
    unique: bool | None
    """Proven to have exactly one solution"""
    hard: bool | None
    """Slow for a plain search, as a test should be"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    suite: File | None
    """Write a contest's tests there instead, as NN-name.in and NN-name.ans"""
    package: Literal['2025-09', 'legacy'] | None
    """With suite: write a whole problem package, in this version of the format [2025-09, legacy]"""
    answer: bool
    """Give the result its solution too, as the text `answer`"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _GenerateLights(_Shared, total=False):
    size: Parts | None
    """The board; for hexagons, the middle row and the number of rows [default: 5x5]"""
    holes: int | None
    """The number of cells to leave out, at random"""
    moves: int | None
    """The shortest answer has exactly N moves"""
    difficulty: Literal['easy', 'medium', 'hard'] | None
    """How hard it is for a person; it has one solution [easy, medium, hard]"""
    cases: int | None
    """The number of cases in the file [default: 1]"""
    states: int | None
    """The number of states of a cell [default: 2]"""
    goal: Value | None
    """A state for all cells, `equal`, or a grid such as 111/1?1/111 or @FILE; ? is any state [default: 0]"""
    pattern: Value | None
    """The other cells that a press changes, or a stencil of steps such as 010/111/010 [plus, x, block, row-column, hex] [default: plus]"""
    wrap: bool | None
    """Make opposite sides of the board neighbors"""
    locked: Parts | Iterable[Parts] | None
    """A cell that changes but can't be pressed, from 1; may be repeated"""
    backward: bool | None
    """Let a press also go back a step; such counts are negative"""
    seed: int | None
    """The same seed gives the same puzzle, in every release [default: chosen and reported]"""
    unique: bool | None
    """Proven to have exactly one solution"""
    unsolvable: bool | None
    """Proven to have no solution, and where possible for no obvious reason"""
    hard: bool | None
    """Slow for a plain search, as a test should be"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    answer: bool
    """Give the result its solution too, as the text `answer`"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _GenerateDials(_Shared, total=False):
    size: Parts | None
    """The grid of dials; a move turns one of them and some around it [default: 3x3]"""
    states: int | None
    """The positions of each dial [default: 4]"""
    positions: Value | None
    """Names for the positions, such as up,right,down,left"""
    free: int | None
    """The number of dials that may end anywhere"""
    backward: bool | None
    """Let each move be undone"""
    uses: int | None
    """The most that a move may be used"""
    moves: int | None
    """The shortest answer has exactly N moves"""
    seed: int | None
    """The same seed gives the same puzzle, in every release [default: chosen and reported]"""
    unique: bool | None
    """Proven to have exactly one solution"""
    unsolvable: bool | None
    """Proven to have no solution, and where possible for no obvious reason"""
    hard: bool | None
    """Slow for a plain search, as a test should be"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    cases: int | None
    """The number of puzzles [default: 1] [for a book]"""
    answer: bool
    """Give the result its solution too, as the text `answer`"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _GenerateRubiksClock(_Shared, total=False):
    cases: int | None
    """The number of cases in the file [default: 1]"""
    moves: int | None
    """The shortest answer has exactly N moves"""
    notation: Literal['short', 'cubing'] | None
    """How moves are written; both are always read [short, cubing] [default: short]"""
    seed: int | None
    """The same seed gives the same puzzle, in every release [default: chosen and reported]"""
    hard: bool | None
    """Slow for a plain search, as a test should be"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    answer: bool
    """Give the result its solution too, as the text `answer`"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _GenerateTetravex(_Shared, total=False):
    size: Parts | None
    """The board [default: 3x3]"""
    colors: int | None
    """The number of colors [default: the usual number, and more on a large board]"""
    difficulty: Literal['easy', 'medium', 'hard'] | None
    """How hard it is for a person; it has one solution [easy, medium, hard]"""
    cases: int | None
    """The number of cases in the file [default: 1]"""
    adversarial: bool | None
    """Slow for backtrackers in any fill order, even if they skip equal tiles"""
    seed: int | None
    """The same seed gives the same puzzle, in every release [default: chosen and reported]"""
    unique: bool | None
    """Proven to have exactly one solution"""
    unsolvable: bool | None
    """Proven to have no solution, and where possible for no obvious reason"""
    hard: bool | None
    """Slow for a plain search, as a test should be"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    picture: Parts | Iterable[Parts] | None
    """Show a color as this picture, and its halves as the top and the bottom; or give a folder of pictures that are named for their colors; may be repeated [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    suite: File | None
    """Write a contest's tests there instead, as NN-name.in and NN-name.ans"""
    package: Literal['2025-09', 'legacy'] | None
    """With suite: write a whole problem package, in this version of the format [2025-09, legacy]"""
    answer: bool
    """Give the result its solution too, as the text `answer`"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _GenerateEdges(_Shared, total=False):
    size: Parts | None
    """The board [default: 3x3]"""
    colors: int | None
    """The number of colors [default: the usual number, and more on a large board]"""
    style: Literal['head-and-tail', 'framed', 'plain'] | None
    """How edges meet [head-and-tail, framed, plain] [default: head-and-tail]"""
    difficulty: Literal['easy', 'medium', 'hard'] | None
    """How hard it is for a person; it has one solution [easy, medium, hard]"""
    seed: int | None
    """The same seed gives the same puzzle, in every release [default: chosen and reported]"""
    unique: bool | None
    """Proven to have exactly one solution"""
    unsolvable: bool | None
    """Proven to have no solution, and where possible for no obvious reason"""
    hard: bool | None
    """Slow for a plain search, as a test should be"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    picture: Parts | Iterable[Parts] | None
    """Show a color as this picture, and its halves as the top and the bottom; or give a folder of pictures that are named for their colors; may be repeated [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    cases: int | None
    """The number of puzzles [default: 1] [for a book]"""
    answer: bool
    """Give the result its solution too, as the text `answer`"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _GeneratePhotos(_Shared, total=False):
    size: Parts | None
    """The board [default: 3x3]"""
    colors: int | None
    """The number of colors [default: the usual number, and more on a large board]"""
    side: int | None
    """The width and height of a photo, in cells [default: 4]"""
    overlap: int | None
    """The rows or columns that neighbors share [default: 1]"""
    flips: bool | None
    """Mirror the photos too"""
    seed: int | None
    """The same seed gives the same puzzle, in every release [default: chosen and reported]"""
    unique: bool | None
    """Proven to have exactly one solution"""
    unsolvable: bool | None
    """Proven to have no solution, and where possible for no obvious reason"""
    hard: bool | None
    """Slow for a plain search, as a test should be"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    cases: int | None
    """The number of puzzles [default: 1] [for a book]"""
    suite: File | None
    """Write a contest's tests there instead, as NN-name.in and NN-name.ans"""
    package: Literal['2025-09', 'legacy'] | None
    """With suite: write a whole problem package, in this version of the format [2025-09, legacy]"""
    answer: bool
    """Give the result its solution too, as the text `answer`"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _GenerateJigsaw(_Shared, total=False):
    tile: Required[Parts]
    """A tile's size in pixels, N or WxH [required]"""
    overlap: int | None
    """The pixels that neighbors share [default: 0]"""
    rotate: bool | None
    """Turn the tiles: by quarters if they are square, else by halves"""
    flips: bool | None
    """Mirror the tiles"""
    seed: int | None
    """The same seed gives the same puzzle, in every release [default: chosen and reported]"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    only: Literal['puzzles', 'answers'] | None
    """Print one part [default: the puzzles, then the answers] [puzzles, answers] [for a book]"""
    answer: bool
    """Give the result its solution too, as the text `answer`"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _ReadClocks(_Shared, total=False):
    quarters: bool | None
    """Read the numbers as quarter turns past 12, even where they could be hours"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _ReadLights(_Shared, total=False):
    symbols: Value | None
    """The characters for states 0, 1 and so on, such as wb"""
    states: int | None
    """The number of states of a cell [default: 2]"""
    goal: Value | None
    """A state for all cells, `equal`, or a grid such as 111/1?1/111 or @FILE; ? is any state [default: 0]"""
    pattern: Value | None
    """The other cells that a press changes, or a stencil of steps such as 010/111/010 [plus, x, block, row-column, hex] [default: plus]"""
    wrap: bool | None
    """Make opposite sides of the board neighbors"""
    locked: Parts | Iterable[Parts] | None
    """A cell that changes but can't be pressed, from 1; may be repeated"""
    backward: bool | None
    """Let a press also go back a step; such counts are negative"""
    size: Parts | None
    """Each board, if the file holds several or all the cells are on one line"""
    swap: bool | None
    """In a screenshot, swap the looks that are taken as off and on"""
    looks: Value | None
    """In a screenshot, the state of each look from the dullest up, such as 0,2,1"""
    guess: bool | None
    """In a screenshot, take the likeliest reading of what is in doubt, and name it"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _ReadDials(_Shared, total=False):
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _ReadRubiksClock(_Shared, total=False):
    notation: Literal['short', 'cubing'] | None
    """How moves are written; both are always read [short, cubing] [default: short]"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _ReadTetravex(_Shared, total=False):
    size: Parts | None
    """The board, if it is not square"""
    sides: Value | None
    """The order of a tile's edges in the file, such as ltrb [default: trbl]"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, all counted from 1; may be repeated"""
    guess: bool | None
    """In a screenshot, take the likeliest reading of what is in doubt, and name it"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    picture: Parts | Iterable[Parts] | None
    """Show a color as this picture, and its halves as the top and the bottom; or give a folder of pictures that are named for their colors; may be repeated [for a book]"""
    cnf: bool | None
    """Print the puzzle as DIMACS CNF, for a SAT solver"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _ReadEdges(_Shared, total=False):
    size: Parts | None
    """The board, if the file doesn't say and it is not square"""
    frame: Value | None
    """The color that the rim must show; it may occur inside too"""
    no_frame: bool | None
    """Don't take color 0 as a frame"""
    sides: Value | None
    """The order of a tile's edges in the file, such as ltrb [default: trbl]"""
    halves: bool | None
    """Colors are halves: 3 meets -3, and fox_head meets fox_tail"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, counted from 1, turned clockwise; may be repeated"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    picture: Parts | Iterable[Parts] | None
    """Show a color as this picture, and its halves as the top and the bottom; or give a folder of pictures that are named for their colors; may be repeated [for a book]"""
    cnf: bool | None
    """Print the puzzle as DIMACS CNF, for a SAT solver"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _ReadPhotos(_Shared, total=False):
    size: Parts | None
    """The board, in photos [default: the squarest that works]"""
    overlap: int | None
    """The rows or columns that neighbors share [default: 1]"""
    flips: bool | None
    """Photos may be mirrored"""
    layout: bool | None
    """Answers say which photo goes where, instead of being the picture"""
    trim: int | None
    """Drop this many cells from every side of every photo, and print the picture of their insides"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    cnf: bool | None
    """Print the puzzle as DIMACS CNF, for a SAT solver"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _ReadJigsaw(_Shared, total=False):
    tile: Parts | None
    """A tile's size in pixels, N or WxH [default: worked out]"""
    overlap: Parts | None
    """The pixels that neighbors share: N, or across and down [default: worked out]"""
    size: Parts | None
    """The board's columns and rows [default: worked out]"""
    rotate: bool | None
    """Tiles may be turned"""
    flips: bool | None
    """Tiles may be mirrored"""
    gap: int | None
    """The pixels between the tiles of a sheet [default: worked out]"""
    margin: int | None
    """The pixels around the tiles of a sheet [default: worked out]"""
    fix: Parts | Iterable[Parts] | None
    """Pin a tile to a cell, counted from 1, turned clockwise; may be repeated"""
    paper: Literal['a4', 'letter'] | None
    """The size of the pages [a4, letter] [default: a4] [for a book]"""
    per_page: int | None
    """N puzzles on each page, as large as fit [default: as many as fit] [for a book]"""
    title: Value | None
    """What the top of each page says [default: the kind] [for a book]"""
    tile_mm: float | None
    """The side of a tile to cut out, in millimeters [default: 25, and up to 60 to fill a page] [for a book]"""
    output: Path | None
    """Write a PDF book to this file, as the options for a book say"""

class _ValidateClocks(_Shared, total=False):
    quarters: bool | None
    """The IOI form: quarter turns past 12, from 0 to 3"""

class _ValidateTetravex(_Shared, total=False): ...

class _ValidatePhotos(_Shared, total=False): ...

class _Merge(_Shared, total=False):
    puzzle: File | None
    """Refuse shards of any other puzzle; give the options that they were counted with, too"""

@overload
def solve(kind: Literal['clocks'], puzzle: Text, /, **options: Unpack[_SolveClocks]) -> Result:
    """Give a puzzle's answer. Nine clocks, and nine moves that each turn some of them.
    puzzle: three rows of three clocks, each 12, 3, 6 or 9; any number of grids"""
@overload
def solve(kind: Literal['lights'], puzzle: Text, /, **options: Unpack[_SolveLights]) -> Result:
    """Give a puzzle's answer. Lights Out and Flip, on any board and with any number of states.
    puzzle: rows of digits, or of . and #, with _ for a hole; a game ID or save file of Flip; or a screenshot"""
@overload
def solve(kind: Literal['dials'], puzzle: Text, /, **options: Unpack[_SolveDials]) -> Result:
    """Give a puzzle's answer. Any dials, and any moves that turn them, from a TOML file.
    puzzle: TOML with `positions`, `start`, `goal`, and under [moves] the dials that each turns; or button lines"""
@overload
def solve(kind: Literal['rubiks-clock'], puzzle: Text, /, **options: Unpack[_SolveRubiksClock]) -> Result:
    """Give a puzzle's answer. Rubik's Clock, from a scramble or from its 14 dials.
    puzzle: a line a position: a WCA scramble, or the hours of 14 dials"""
@overload
def solve(kind: Literal['tetravex'], puzzle: Text, /, *, all: Literal[False] | None = ..., **options: Unpack[_SolveTetravex]) -> Result:
    """Give a puzzle's answer. Tiles that don't turn, whose touching edges must match.
    puzzle: an optional count of cases, then a tile a line: top, right, bottom, left; or a screenshot"""
@overload
def solve(kind: Literal['tetravex'], puzzle: Text, /, *, all: Literal[True], **options: Unpack[_SolveTetravex]) -> Results:
    """Iterate over every different solution, as it is found."""
@overload
def solve(kind: Literal['edges'], puzzle: Text, /, *, all: Literal[False] | None = ..., **options: Unpack[_SolveEdges]) -> Result:
    """Give a puzzle's answer. Tiles that turn: Eternity II, Scramble Squares, MacMahon's squares.
    puzzle: an optional `W H`, then a tile a line, clockwise from the top: 1 0 0 2, AbDC, or fox/head,owl/tail,…; or a link to the Eternity II viewer"""
@overload
def solve(kind: Literal['edges'], puzzle: Text, /, *, all: Literal[True], **options: Unpack[_SolveEdges]) -> Results:
    """Iterate over every different solution, as it is found."""
@overload
def solve(kind: Literal['photos'], puzzle: Text, /, *, all: Literal[False] | None = ..., **options: Unpack[_SolvePhotos]) -> Result:
    """Give a puzzle's answer. Overlapping grids of numbers or characters, shuffled and turned.
    puzzle: square grids of numbers or characters, one after another"""
@overload
def solve(kind: Literal['photos'], puzzle: Text, /, *, all: Literal[True], **options: Unpack[_SolvePhotos]) -> Results:
    """Iterate over every different solution, as it is found."""
@overload
def solve(kind: Literal['jigsaw'], pictures: Picture, /, *more: Picture, **options: Unpack[_SolveJigsaw]) -> Result:
    """Give a puzzle's answer. A picture cut into image tiles that are shuffled, turned or mirrored.
    pictures: A folder of tiles, the tiles' files, or one picture of shuffled tiles"""
@overload
def solve(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Result: ...

@overload
def solve_cases(kind: Literal['clocks'], puzzle: Text, /, **options: Unpack[_SolveClocks]) -> Results: ...
@overload
def solve_cases(kind: Literal['lights'], puzzle: Text, /, **options: Unpack[_SolveLights]) -> Results: ...
@overload
def solve_cases(kind: Literal['dials'], puzzle: Text, /, **options: Unpack[_SolveDials]) -> Results: ...
@overload
def solve_cases(kind: Literal['rubiks-clock'], puzzle: Text, /, **options: Unpack[_SolveRubiksClock]) -> Results: ...
@overload
def solve_cases(kind: Literal['tetravex'], puzzle: Text, /, *, all: bool | None = ..., **options: Unpack[_SolveTetravex]) -> Results: ...
@overload
def solve_cases(kind: Literal['edges'], puzzle: Text, /, *, all: bool | None = ..., **options: Unpack[_SolveEdges]) -> Results: ...
@overload
def solve_cases(kind: Literal['photos'], puzzle: Text, /, *, all: bool | None = ..., **options: Unpack[_SolvePhotos]) -> Results: ...
@overload
def solve_cases(kind: Literal['jigsaw'], pictures: Picture, /, *more: Picture, **options: Unpack[_SolveJigsaw]) -> Results: ...
@overload
def solve_cases(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Results:
    """As `solve`, but returns `Results`: an iterator with a result for each case, as it is found."""

@overload
def count(kind: Literal['clocks'], puzzle: Text, /, **options: Unpack[_CountClocks]) -> Result:
    """Count a puzzle's solutions. Nine clocks, and nine moves that each turn some of them.
    puzzle: three rows of three clocks, each 12, 3, 6 or 9; any number of grids"""
@overload
def count(kind: Literal['lights'], puzzle: Text, /, **options: Unpack[_CountLights]) -> Result:
    """Count a puzzle's solutions. Lights Out and Flip, on any board and with any number of states.
    puzzle: rows of digits, or of . and #, with _ for a hole; a game ID or save file of Flip; or a screenshot"""
@overload
def count(kind: Literal['dials'], puzzle: Text, /, **options: Unpack[_CountDials]) -> Result:
    """Count a puzzle's solutions. Any dials, and any moves that turn them, from a TOML file.
    puzzle: TOML with `positions`, `start`, `goal`, and under [moves] the dials that each turns; or button lines"""
@overload
def count(kind: Literal['rubiks-clock'], puzzle: Text, /, **options: Unpack[_CountRubiksClock]) -> Result:
    """Count a puzzle's solutions. Rubik's Clock, from a scramble or from its 14 dials.
    puzzle: a line a position: a WCA scramble, or the hours of 14 dials"""
@overload
def count(kind: Literal['tetravex'], puzzle: Text, /, **options: Unpack[_CountTetravex]) -> Result:
    """Count a puzzle's solutions. Tiles that don't turn, whose touching edges must match.
    puzzle: an optional count of cases, then a tile a line: top, right, bottom, left; or a screenshot"""
@overload
def count(kind: Literal['edges'], puzzle: Text, /, **options: Unpack[_CountEdges]) -> Result:
    """Count a puzzle's solutions. Tiles that turn: Eternity II, Scramble Squares, MacMahon's squares.
    puzzle: an optional `W H`, then a tile a line, clockwise from the top: 1 0 0 2, AbDC, or fox/head,owl/tail,…; or a link to the Eternity II viewer"""
@overload
def count(kind: Literal['photos'], puzzle: Text, /, **options: Unpack[_CountPhotos]) -> Result:
    """Count a puzzle's solutions. Overlapping grids of numbers or characters, shuffled and turned.
    puzzle: square grids of numbers or characters, one after another"""
@overload
def count(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Result: ...

@overload
def count_cases(kind: Literal['clocks'], puzzle: Text, /, **options: Unpack[_CountClocks]) -> Results: ...
@overload
def count_cases(kind: Literal['lights'], puzzle: Text, /, **options: Unpack[_CountLights]) -> Results: ...
@overload
def count_cases(kind: Literal['dials'], puzzle: Text, /, **options: Unpack[_CountDials]) -> Results: ...
@overload
def count_cases(kind: Literal['rubiks-clock'], puzzle: Text, /, **options: Unpack[_CountRubiksClock]) -> Results: ...
@overload
def count_cases(kind: Literal['tetravex'], puzzle: Text, /, **options: Unpack[_CountTetravex]) -> Results: ...
@overload
def count_cases(kind: Literal['edges'], puzzle: Text, /, **options: Unpack[_CountEdges]) -> Results: ...
@overload
def count_cases(kind: Literal['photos'], puzzle: Text, /, **options: Unpack[_CountPhotos]) -> Results: ...
@overload
def count_cases(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Results:
    """As `count`, but returns `Results`: an iterator with a result for each case, as it is found."""

@overload
def check(kind: Literal['clocks'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckClocks]) -> Result:
    """Say whether an answer is right. Nine clocks, and nine moves that each turn some of them.
    puzzle: three rows of three clocks, each 12, 3, 6 or 9; any number of grids
    answer: a line a grid, with the fewest moves from 1 to 9 that set all to 12"""
@overload
def check(kind: Literal['lights'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckLights]) -> Result:
    """Say whether an answer is right. Lights Out and Flip, on any board and with any number of states.
    puzzle: rows of digits, or of . and #, with _ for a hole; a game ID or save file of Flip; or a screenshot
    answer: how often to press each cell, with the smallest total"""
@overload
def check(kind: Literal['dials'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckDials]) -> Result:
    """Say whether an answer is right. Any dials, and any moves that turn them, from a TOML file.
    puzzle: TOML with `positions`, `start`, `goal`, and under [moves] the dials that each turns; or button lines
    answer: the fewest moves, by name"""
@overload
def check(kind: Literal['rubiks-clock'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckRubiksClock]) -> Result:
    """Say whether an answer is right. Rubik's Clock, from a scramble or from its 14 dials.
    puzzle: a line a position: a WCA scramble, or the hours of 14 dials
    answer: a line a position, with the fewest moves"""
@overload
def check(kind: Literal['tetravex'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckTetravex]) -> Result:
    """Say whether an answer is right. Tiles that don't turn, whose touching edges must match.
    puzzle: an optional count of cases, then a tile a line: top, right, bottom, left; or a screenshot
    answer: a line a case, with the smallest list of tile numbers, row by row"""
@overload
def check(kind: Literal['edges'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckEdges]) -> Result:
    """Say whether an answer is right. Tiles that turn: Eternity II, Scramble Squares, MacMahon's squares.
    puzzle: an optional `W H`, then a tile a line, clockwise from the top: 1 0 0 2, AbDC, or fox/head,owl/tail,…; or a link to the Eternity II viewer
    answer: a line a row of the board, each cell as tile/turns"""
@overload
def check(kind: Literal['photos'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckPhotos]) -> Result:
    """Say whether an answer is right. Overlapping grids of numbers or characters, shuffled and turned.
    puzzle: square grids of numbers or characters, one after another
    answer: the picture that they make"""
@overload
def check(kind: Literal['jigsaw'], original: Picture, rebuilt: Picture, /, **options: Unpack[_CheckJigsaw]) -> Result:
    """Say whether an answer is right. A picture cut into image tiles that are shuffled, turned or mirrored.
    original: The picture before it was cut
    rebuilt: The picture that was put together"""
@overload
def check(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Result: ...

@overload
def check_cases(kind: Literal['clocks'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckClocks]) -> Results: ...
@overload
def check_cases(kind: Literal['lights'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckLights]) -> Results: ...
@overload
def check_cases(kind: Literal['dials'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckDials]) -> Results: ...
@overload
def check_cases(kind: Literal['rubiks-clock'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckRubiksClock]) -> Results: ...
@overload
def check_cases(kind: Literal['tetravex'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckTetravex]) -> Results: ...
@overload
def check_cases(kind: Literal['edges'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckEdges]) -> Results: ...
@overload
def check_cases(kind: Literal['photos'], puzzle: Text, answer: Text, /, **options: Unpack[_CheckPhotos]) -> Results: ...
@overload
def check_cases(kind: Literal['jigsaw'], original: Picture, rebuilt: Picture, /, **options: Unpack[_CheckJigsaw]) -> Results: ...
@overload
def check_cases(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Results:
    """As `check`, but returns `Results`: an iterator with a result for each case, as it is found."""

@overload
def generate(kind: Literal['clocks'], /, **options: Unpack[_GenerateClocks]) -> Result:
    """Make a puzzle. Nine clocks, and nine moves that each turn some of them."""
@overload
def generate(kind: Literal['lights'], /, **options: Unpack[_GenerateLights]) -> Result:
    """Make a puzzle. Lights Out and Flip, on any board and with any number of states."""
@overload
def generate(kind: Literal['dials'], /, **options: Unpack[_GenerateDials]) -> Result:
    """Make a puzzle. Any dials, and any moves that turn them, from a TOML file."""
@overload
def generate(kind: Literal['rubiks-clock'], /, **options: Unpack[_GenerateRubiksClock]) -> Result:
    """Make a puzzle. Rubik's Clock, from a scramble or from its 14 dials."""
@overload
def generate(kind: Literal['tetravex'], /, **options: Unpack[_GenerateTetravex]) -> Result:
    """Make a puzzle. Tiles that don't turn, whose touching edges must match."""
@overload
def generate(kind: Literal['edges'], /, **options: Unpack[_GenerateEdges]) -> Result:
    """Make a puzzle. Tiles that turn: Eternity II, Scramble Squares, MacMahon's squares."""
@overload
def generate(kind: Literal['photos'], /, **options: Unpack[_GeneratePhotos]) -> Result:
    """Make a puzzle. Overlapping grids of numbers or characters, shuffled and turned."""
@overload
def generate(kind: Literal['jigsaw'], image: Picture, /, **options: Unpack[_GenerateJigsaw]) -> Result:
    """Make a puzzle. A picture cut into image tiles that are shuffled, turned or mirrored.
    image: The picture to cut"""
@overload
def generate(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Result: ...

@overload
def generate_cases(kind: Literal['clocks'], /, **options: Unpack[_GenerateClocks]) -> Results: ...
@overload
def generate_cases(kind: Literal['lights'], /, **options: Unpack[_GenerateLights]) -> Results: ...
@overload
def generate_cases(kind: Literal['dials'], /, **options: Unpack[_GenerateDials]) -> Results: ...
@overload
def generate_cases(kind: Literal['rubiks-clock'], /, **options: Unpack[_GenerateRubiksClock]) -> Results: ...
@overload
def generate_cases(kind: Literal['tetravex'], /, **options: Unpack[_GenerateTetravex]) -> Results: ...
@overload
def generate_cases(kind: Literal['edges'], /, **options: Unpack[_GenerateEdges]) -> Results: ...
@overload
def generate_cases(kind: Literal['photos'], /, **options: Unpack[_GeneratePhotos]) -> Results: ...
@overload
def generate_cases(kind: Literal['jigsaw'], image: Picture, /, **options: Unpack[_GenerateJigsaw]) -> Results: ...
@overload
def generate_cases(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Results:
    """As `generate`, but returns `Results`: an iterator with a result for each case, as it is found."""

@overload
def read(kind: Literal['clocks'], puzzle: Text, /, **options: Unpack[_ReadClocks]) -> Result:
    """Give a puzzle as it was understood. Nine clocks, and nine moves that each turn some of them.
    puzzle: three rows of three clocks, each 12, 3, 6 or 9; any number of grids"""
@overload
def read(kind: Literal['lights'], puzzle: Text, /, **options: Unpack[_ReadLights]) -> Result:
    """Give a puzzle as it was understood. Lights Out and Flip, on any board and with any number of states.
    puzzle: rows of digits, or of . and #, with _ for a hole; a game ID or save file of Flip; or a screenshot"""
@overload
def read(kind: Literal['dials'], puzzle: Text, /, **options: Unpack[_ReadDials]) -> Result:
    """Give a puzzle as it was understood. Any dials, and any moves that turn them, from a TOML file.
    puzzle: TOML with `positions`, `start`, `goal`, and under [moves] the dials that each turns; or button lines"""
@overload
def read(kind: Literal['rubiks-clock'], puzzle: Text, /, **options: Unpack[_ReadRubiksClock]) -> Result:
    """Give a puzzle as it was understood. Rubik's Clock, from a scramble or from its 14 dials.
    puzzle: a line a position: a WCA scramble, or the hours of 14 dials"""
@overload
def read(kind: Literal['tetravex'], puzzle: Text, /, **options: Unpack[_ReadTetravex]) -> Result:
    """Give a puzzle as it was understood. Tiles that don't turn, whose touching edges must match.
    puzzle: an optional count of cases, then a tile a line: top, right, bottom, left; or a screenshot"""
@overload
def read(kind: Literal['edges'], puzzle: Text, /, **options: Unpack[_ReadEdges]) -> Result:
    """Give a puzzle as it was understood. Tiles that turn: Eternity II, Scramble Squares, MacMahon's squares.
    puzzle: an optional `W H`, then a tile a line, clockwise from the top: 1 0 0 2, AbDC, or fox/head,owl/tail,…; or a link to the Eternity II viewer"""
@overload
def read(kind: Literal['photos'], puzzle: Text, /, **options: Unpack[_ReadPhotos]) -> Result:
    """Give a puzzle as it was understood. Overlapping grids of numbers or characters, shuffled and turned.
    puzzle: square grids of numbers or characters, one after another"""
@overload
def read(kind: Literal['jigsaw'], pictures: Picture, /, *more: Picture, **options: Unpack[_ReadJigsaw]) -> Result:
    """Give a puzzle as it was understood. A picture cut into image tiles that are shuffled, turned or mirrored.
    pictures: A folder of tiles, the tiles' files, or one picture of shuffled tiles"""
@overload
def read(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Result: ...

@overload
def read_cases(kind: Literal['clocks'], puzzle: Text, /, **options: Unpack[_ReadClocks]) -> Results: ...
@overload
def read_cases(kind: Literal['lights'], puzzle: Text, /, **options: Unpack[_ReadLights]) -> Results: ...
@overload
def read_cases(kind: Literal['dials'], puzzle: Text, /, **options: Unpack[_ReadDials]) -> Results: ...
@overload
def read_cases(kind: Literal['rubiks-clock'], puzzle: Text, /, **options: Unpack[_ReadRubiksClock]) -> Results: ...
@overload
def read_cases(kind: Literal['tetravex'], puzzle: Text, /, **options: Unpack[_ReadTetravex]) -> Results: ...
@overload
def read_cases(kind: Literal['edges'], puzzle: Text, /, **options: Unpack[_ReadEdges]) -> Results: ...
@overload
def read_cases(kind: Literal['photos'], puzzle: Text, /, **options: Unpack[_ReadPhotos]) -> Results: ...
@overload
def read_cases(kind: Literal['jigsaw'], pictures: Picture, /, *more: Picture, **options: Unpack[_ReadJigsaw]) -> Results: ...
@overload
def read_cases(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Results:
    """As `read`, but returns `Results`: an iterator with a result for each case, as it is found."""

@overload
def validate(kind: Literal['clocks'], puzzle: Text, /, **options: Unpack[_ValidateClocks]) -> Result:
    """Say whether a file is a legal input of a contest problem. Nine clocks, and nine moves that each turn some of them.
    puzzle: The test's input"""
@overload
def validate(kind: Literal['tetravex'], puzzle: Text, /, **options: Unpack[_ValidateTetravex]) -> Result:
    """Say whether a file is a legal input of a contest problem. Tiles that don't turn, whose touching edges must match.
    puzzle: The test's input"""
@overload
def validate(kind: Literal['photos'], puzzle: Text, /, **options: Unpack[_ValidatePhotos]) -> Result:
    """Say whether a file is a legal input of a contest problem. Overlapping grids of numbers or characters, shuffled and turned.
    puzzle: The test's input"""
@overload
def validate(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Result: ...

@overload
def validate_cases(kind: Literal['clocks'], puzzle: Text, /, **options: Unpack[_ValidateClocks]) -> Results: ...
@overload
def validate_cases(kind: Literal['tetravex'], puzzle: Text, /, **options: Unpack[_ValidateTetravex]) -> Results: ...
@overload
def validate_cases(kind: Literal['photos'], puzzle: Text, /, **options: Unpack[_ValidatePhotos]) -> Results: ...
@overload
def validate_cases(kind: str, /, *inputs: Text | Picture, **options: Unpack[_Shared]) -> Results:
    """As `validate`, but returns `Results`: an iterator with a result for each case, as it is found."""

def merge(texts: Text, /, *more: Text, **options: Unpack[_Merge]) -> Result:
    """Add up the results of count shard."""
