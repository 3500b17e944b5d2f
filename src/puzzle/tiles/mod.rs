//! What the kinds with matching tiles share: [`tetravex`](crate::tetravex), [`edges`](crate::edges) and
//! [`photos`](crate::photos).

pub(super) mod cause;
pub(crate) mod checkpoint;
mod evidence;
mod fix;
pub(super) mod generate;
pub(super) mod header;
pub(super) mod layout;
pub(crate) mod link;
mod merge;
mod numbered;
pub(crate) mod partial;
mod play;
pub(super) mod read_layout;
pub(super) mod reason;
pub(crate) mod scored;
pub(crate) mod seams;
mod shard_count;
pub(super) mod sides;
pub(super) mod strips;
pub(crate) mod tiling;
mod typo;

pub use fix::Fix;
pub(super) use fix::{clues, fixes};
pub use layout::{Layout, Placement};
pub use merge::merge;
pub(crate) use merge::refuse_foreign_shards;
pub(super) use numbered::{
    lacks_first_tile, packed_digits, plain_tiles, refuse_too_many_tiles, shapes, square,
};
pub use play::{Hint, Play, Review};
pub use reason::Reason;
pub use shard_count::ShardCount;
pub use tiling::Tiling;

pub use crate::shard::Shard;
