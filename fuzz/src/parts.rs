//! The readers of what is neither a puzzle nor an answer: bytes, flag values and shard lines.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use ninefold::edges::SideOrder;
use ninefold::tiles::{Fix, Shard, ShardCount, merge};
use ninefold::{ReadError, Size};

use crate::promises::accepted;

/// Bytes give text without a zero, which gives the same text once saved in any marked encoding.
pub fn decode(bytes: &[u8]) {
    let Ok(text) = ninefold::decode(bytes) else { return };
    assert!(!text.contains('\0'));
    // In UTF-16 this unassigned code has the bytes of CR LF, which tell of a file in two encodings.
    let text = text.trim_end_matches('\u{A0D}');
    let marked = format!("\u{FEFF}{text}");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for saved in [marked.as_bytes(), &little, &big] {
        assert_eq!(ninefold::decode(saved), Ok(text.into()));
    }
}

/// A guess names each kind once at most, and doesn't depend on how the file is encoded.
pub fn guess(bytes: &[u8]) {
    let kinds = ninefold::guess_kinds(bytes);
    assert!(kinds.iter().enumerate().all(|(index, kind)| !kinds[..index].contains(kind)));
    if let Ok(text) = ninefold::decode(bytes) {
        assert_eq!(ninefold::guess_kinds(format!("\u{FEFF}{text}").as_bytes()), kinds);
    }
}

fn prints_as_itself<T: FromStr<Err = ReadError> + Display + Debug + PartialEq>(text: &str) {
    if let Some(value) = accepted(text, text.parse::<T>()) {
        assert_eq!(value.to_string().parse(), Ok(value));
    }
}

/// A value that is read prints as itself, and an order of sides has four letters.
pub fn flag_values(text: &str) {
    prints_as_itself::<Size>(text);
    prints_as_itself::<Fix>(text);
    prints_as_itself::<Shard>(text);
    if let Some(order) = accepted(text, text.parse::<SideOrder>()) {
        assert_eq!((text.len(), text.to_uppercase().parse()), (4, Ok(order)));
    }
}

/// Shard lines print as themselves, and add up only if each part is finished once, in any order.
pub fn shards(text: &str) {
    let Some(mut shards) = accepted(text, ShardCount::read_all(text)) else { return };
    for line in shards.iter().map(ShardCount::to_string) {
        assert_eq!(ShardCount::read_all(&line).unwrap()[0].to_string(), line);
    }
    let total = accepted(text, merge(&shards));
    if total.is_some() {
        let finished = shards.iter().filter(|shard| shard.is_finished());
        let mut parts: Vec<_> = finished.map(|shard| shard.shard().part()).collect();
        parts.sort_unstable();
        assert!(parts.into_iter().eq(1..=shards[0].shard().parts()));
    }
    shards.reverse();
    assert_eq!(merge(&shards).ok(), total);
}
