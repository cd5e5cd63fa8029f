//! The kinds of value that every table has: ids, moments and text.

use std::time::UNIX_EPOCH;

use chrono::NaiveDate;
use rand::RngExt;
use rusqlite::{Result, Row};

use crate::rules::text::excerpt;
use crate::words::GameRng;

pub type Id = i64;
/// A reading of the clock in schema.sql.
pub type Moment = i64;

/// The id of the player with no name.
pub const UNNAMED: Id = 0;
/// No field that the game writes is longer.
const LONGEST_TEXT: usize = 400;

pub fn new_id() -> Id {
    rand::make_rng::<GameRng>().random_range(1..=Id::MAX)
}

/// The same on every computer. It is FNV-1a, and must never change.
pub fn id_of(parts: impl IntoIterator<Item = impl AsRef<str>>) -> Id {
    let mut hash: u64 = 0xCBF2_9CE4_8422_2325;
    for part in parts {
        for byte in part.as_ref().bytes().chain([0]) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }
    (hash >> 1) as Id
}

pub fn system_time() -> Moment {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as Moment
}

/// To follow `IN`. They are numbers, so nothing else can get into the query.
pub fn among(ids: &[Id]) -> String {
    let ids: Vec<String> = ids.iter().map(Id::to_string).collect();
    format!("({})", ids.join(", "))
}

/// A row may have come from another computer, so its text is cleaned like anyone else's.
pub fn text(row: &Row<'_>, column: &str) -> Result<String> {
    Ok(optional_text(row, column)?.unwrap_or_default())
}

pub fn optional_text(row: &Row<'_>, column: &str) -> Result<Option<String>> {
    let bytes = row.get_ref(column)?.as_bytes_or_null()?;
    Ok(bytes.map(|bytes| excerpt(&String::from_utf8_lossy(bytes), LONGEST_TEXT)))
}

/// The things that one field holds, with tabs between them.
pub fn texts(row: &Row<'_>, column: &str) -> Result<Vec<String>> {
    let field = String::from_utf8_lossy(row.get_ref(column)?.as_bytes()?);
    Ok(field
        .split_terminator('\t')
        .map(|part| excerpt(part, LONGEST_TEXT))
        .collect())
}

pub fn day(row: &Row<'_>) -> Result<NaiveDate> {
    Ok(text(row, "day")?.parse().unwrap_or_default())
}
