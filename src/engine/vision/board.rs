//! Finds the one board of lights in a picture: the largest lattice, if all of it is there and can be read.

use super::components::EdgeMap;
use super::diagrams::{self, Diagrams};
use super::guesses::Guesses;
use super::lattice::{self, Lattice, Sighting};
use super::looks::{self, Looks, vividness};
use super::matched_filter::Neighborhood;
use super::raster::{Raster, Rgb, chroma, luma};
use super::rim::{goes_on, has_walls, is_cropped, without_strays};
use super::{banner, partition};
use crate::grid::{Side, Size};

/// A grid that covers less of the picture is an icon, or chance.
const LEAST_SHARE: f32 = 0.002;
/// A grid of more cells is a texture.
const MOST_CELLS: usize = 4096;

pub(crate) struct Board {
    pub(crate) lattice: Lattice,
    /// The colors of the cells, with the likeliest for off first.
    pub(crate) looks: Vec<Rgb>,
    /// For each cell, an index into the looks.
    pub(crate) cells: Vec<usize>,
    pub(crate) game: Game,
    /// Whether a board of one look seems to be all on.
    pub(crate) is_all_on: bool,
    /// The cells whose look is only the likeliest.
    pub(crate) guessed: Vec<usize>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Game {
    /// The picture doesn't show what a press does.
    Plain,
    FlipCrosses,
    Flip(Vec<Neighborhood>),
}

/// Why a picture was not read. A cell comes with the size of its board, and is numbered row by row.
#[derive(Debug)]
pub(crate) enum Doubt {
    NoGrid,
    SeveralBoards,
    OtherSize(Size),
    AllAlike(Size),
    NotPlain,
    CutOff(Side),
    Missing(Size, usize),
    Unclear(Size, usize),
    UnclearDiagram(Size, usize),
    /// With a cell of the rarest look, and the number of looks.
    TooManyLooks(Size, usize, usize),
}

pub(crate) fn find(
    raster: &Raster,
    size: Option<Size>,
    states: usize,
    may_guess: bool,
) -> Result<Board, Doubt> {
    let edges = EdgeMap::new(raster);
    let is_wanted = |found: Size| found.width.min(found.height) > 1 || Some(found) == size;
    // Where both find the same board, the lattice places it better.
    let lined = lattice::sightings(&edges).into_iter().map(|sighting| (sighting.area(), sighting));
    let unlined = partition::sightings(raster, &edges, size).into_iter().map(|sighting| {
        let within_lines = sighting.lattice.pitch.map(|pitch| 0.92 - 4.0 / pitch);
        (sighting.area() * within_lines[0] * within_lines[1], sighting)
    });
    let mut sightings: Vec<_> =
        lined.chain(unlined).filter(|(_, seen)| is_wanted(seen.lattice.size)).collect();
    sightings.retain(|(area, _)| *area > LEAST_SHARE * raster.size.cells() as f32);
    sightings.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut apart: Vec<&Sighting> = Vec::new();
    for (_, sighting) in sightings.iter().take_while(|(area, _)| 4.0 * area > sightings[0].0) {
        if apart.len() < 4 && !apart.iter().any(|larger| larger.lattice.overlaps(&sighting.lattice)) {
            apart.push(sighting);
        }
    }
    // A blank table, or one of the wrong size, is clutter. Any other doubt may be about the board itself.
    let (mut readings, clutter): (Vec<_>, Vec<_>) =
        apart.into_iter().map(|sighting| read(raster, sighting.clone(), size, states, may_guess)).partition(
            |reading| !matches!(reading, Err(Doubt::AllAlike(_) | Doubt::OtherSize(_) | Doubt::NotPlain)),
        );
    if readings.iter().flatten().filter(|board| board.guessed.is_empty()).count() > 1 {
        return Err(Doubt::SeveralBoards);
    }
    readings.extend(clutter);
    readings.into_iter().next().unwrap_or(Err(Doubt::NoGrid))
}

fn read(
    raster: &Raster,
    mut sighting: Sighting,
    size: Option<Size>,
    states: usize,
    may_guess: bool,
) -> Result<Board, Doubt> {
    if sighting.seen.len() > MOST_CELLS {
        return Err(Doubt::NoGrid);
    }
    while let Some(smaller) =
        Side::ALL.into_iter().find_map(|side| without_strays(raster, &sighting, side, size))
    {
        sighting = smaller;
    }
    let whole = |guesses| read_whole(raster, &sighting, size, states, guesses);
    let past_a_banner = || {
        let (lattice, Looks { colors, cells, .. }) =
            banner::read_past(raster, &sighting.lattice, size, states)?;
        Some(Board {
            lattice,
            looks: colors,
            cells,
            game: Game::Plain,
            is_all_on: false,
            guessed: Vec::new(),
        })
    };
    let by_guessing = || may_guess.then(|| whole(Guesses::among(sighting.seen.len())))?.ok();
    whole(Guesses::default()).or_else(|doubt| past_a_banner().or_else(by_guessing).ok_or(doubt))
}

fn read_whole(
    raster: &Raster,
    sighting: &Sighting,
    size: Option<Size>,
    states: usize,
    mut guesses: Guesses,
) -> Result<Board, Doubt> {
    let (lattice, seen) = (sighting.lattice, &sighting.seen);
    if size.is_some_and(|size| size != lattice.size) {
        return Err(Doubt::OtherSize(lattice.size));
    }
    for cell in (0..seen.len()).filter(|&cell| !seen[cell] && !has_walls(raster, &lattice, cell)) {
        guesses.make([cell], Doubt::Missing(lattice.size, cell))?;
    }
    let mut looks = looks::read(raster, &lattice, looks::FACE, states, &mut guesses)?;
    let is_cut = |&side: &Side| {
        goes_on(raster, &lattice, side, &looks.colors)
            || (size.is_none() && is_cropped(raster, &lattice, side))
    };
    if let Some(side) = Side::ALL.iter().copied().find(is_cut) {
        return Err(Doubt::CutOff(side));
    }
    let game = match diagrams::read(raster, &lattice) {
        Diagrams::Absent => Game::Plain,
        Diagrams::Crosses => Game::FlipCrosses,
        Diagrams::CrossesBut(cells) => {
            let doubt = Doubt::UnclearDiagram(lattice.size, cells[0]);
            guesses.make(cells, doubt).map(|()| Game::FlipCrosses)?
        }
        Diagrams::Each(neighborhoods) => Game::Flip(neighborhoods),
        Diagrams::Unclear(cell) => return Err(Doubt::UnclearDiagram(lattice.size, cell)),
    };
    if game == Game::Plain && looks.colors.len() == 1 {
        looks = looks::read(raster, &lattice, looks::LAMP, states, &mut guesses)?;
    }
    let first = looks.colors[0];
    let is_all_on = looks.colors.len() == 1
        && if game == Game::Plain {
            chroma(first) > 60.0 && vividness(first) > 200.0
        } else {
            luma(first) < 128.0
        };
    if game != Game::Plain {
        // Flip is won when all is light.
        looks.colors.reverse();
        looks.cells.iter_mut().for_each(|look| *look = looks.colors.len() - 1 - *look);
    } else if !looks.are_plain {
        return Err(Doubt::NotPlain);
    } else if looks.colors.len() == 1 && !is_all_on && size.is_none() {
        return Err(Doubt::AllAlike(lattice.size));
    }
    Ok(Board { lattice, looks: looks.colors, cells: looks.cells, game, is_all_on, guessed: guesses.parts() })
}
