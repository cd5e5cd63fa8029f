//! Reads the text in a row.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rusqlite::{Result, Row};

use crate::rules::text::excerpt;

pub type NamedValues = BTreeMap<String, String>;

/// No field that the game writes is longer.
const LONGEST_TEXT: usize = 400;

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
    Ok(parts_of(&field))
}

pub fn parts_of(field: &str) -> Vec<String> {
    field
        .split_terminator('\t')
        .map(|part| excerpt(part, LONGEST_TEXT))
        .collect()
}

pub fn day(row: &Row<'_>) -> Result<NaiveDate> {
    Ok(text(row, "day")?.parse().unwrap_or_default())
}
