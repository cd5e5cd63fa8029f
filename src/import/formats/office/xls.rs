//! Weighs an .xls before calamine reads it, since calamine fills in every cell up to the farthest,
//! and copies a shared string into each cell that uses it.

use std::io::{Cursor, Read};

use super::damaged;
use super::hidden_rows::HiddenRows;
use crate::import::Problem;
use crate::import::decode::not_a_list;
use crate::import::limits::Budget;
use crate::language::tr;

/// The most cells, filled or not, that its sheets may span.
const MOST_SPANNED: usize = 1 << 20;

const START_OF_SHEET: usize = 0x809;
const ROW: usize = 0x208;
/// Among the flags of a row.
const IS_HIDDEN: usize = 0x20;
const END_OF_SHEET: usize = 0x0A;
const CONTINUE: usize = 0x3C;
const SHARED_STRINGS: usize = 0xFC;
const CELL_WITH_SHARED_STRING: usize = 0xFD;
/// Formulas, numbers and texts. Each such record starts with its row and column.
const CELLS: [usize; 8] = [0x06, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E];

/// Returns the hidden rows, which calamine does not tell.
pub fn check_size(bytes: &[u8]) -> Result<HiddenRows, Problem> {
    let (mut hidden, mut sheets, mut depth) = (HiddenRows::new(), 0_usize, 0_usize);
    let stream = workbook_stream(bytes)?;
    let mut records = records(&stream).peekable();
    let mut lengths = Vec::new();
    let mut budget = Budget::default();
    let (mut rows, mut columns, mut spanned) = (0, 0, 0);
    while let Some((kind, data)) = records.next() {
        if kind == SHARED_STRINGS {
            let more = std::iter::from_fn(|| records.next_if(|(kind, _)| *kind == CONTINUE));
            lengths = string_lengths(data, more.map(|(_, data)| data));
        } else if kind == START_OF_SHEET {
            // The workbook's own records come first, and a chart has its own inside its sheet's.
            sheets += usize::from(depth == 0);
            depth += 1;
        } else if kind == ROW && number(data, 12, 1).is_some_and(|flags| flags & IS_HIDDEN != 0) {
            hidden.extend(sheets.checked_sub(2).zip(number(data, 0, 2)));
        } else if kind == END_OF_SHEET {
            depth = depth.saturating_sub(1);
            spanned += rows * columns;
            (rows, columns) = (0, 0);
        } else if CELLS.contains(&kind) {
            rows = rows.max(number(data, 0, 2).unwrap_or(0) + 1);
            columns = columns.max(number(data, 2, 2).unwrap_or(0) + 1);
        }
        if kind == CELL_WITH_SHARED_STRING {
            let length = number(data, 6, 4).and_then(|string| lengths.get(string));
            budget.spend(0, 0, *length.unwrap_or(&0))?;
        }
        if spanned + rows * columns > MOST_SPANNED {
            return Err(tr!(
                "it has a cell far out, by row {row} and column {column}. Delete that, or save it as .xlsx.",
                row = rows,
                column = columns
            ));
        }
    }
    Ok(hidden)
}

/// The little-endian number in `size` bytes.
fn number(data: &[u8], start: usize, size: usize) -> Option<usize> {
    let bytes = data.get(start..start + size)?.iter().rev();
    Some(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// Each is its kind, its length and its data.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let kind = number(stream, 0, 2)?;
        let length = number(stream, 2, 2)?;
        let (data, rest) = stream[4..].split_at_checked(length)?;
        stream = rest;
        Some((kind, data))
    })
}

/// In characters. The table starts with two counts, and runs on through further records.
fn string_lengths<'a>(first: &'a [u8], mut more: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let mut data = first.get(8..).unwrap_or_default();
    std::iter::from_fn(|| skip_string(&mut data, &mut more)).collect()
}

/// Moves past one string, and returns its length.
fn skip_string<'a>(
    data: &mut &'a [u8],
    more: &mut impl Iterator<Item = &'a [u8]>,
) -> Option<usize> {
    const IS_WIDE: usize = 1;
    const HAS_READING: usize = 4;
    const HAS_FORMATS: usize = 8;
    while data.is_empty() {
        *data = more.next()?;
    }
    let length = take(data, 2)?;
    let mut flags = take(data, 1)?;
    let formats = if flags & HAS_FORMATS != 0 {
        take(data, 2)?
    } else {
        0
    };
    let reading = if flags & HAS_READING != 0 {
        take(data, 4)?
    } else {
        0
    };
    let mut left = length;
    loop {
        let size = 1 + (flags & IS_WIDE);
        let here = left.min(data.len() / size);
        *data = &data[here * size..];
        left -= here;
        if left == 0 {
            break;
        }
        // Each further record says again how wide its characters are.
        *data = more.next()?;
        flags = take(data, 1)?;
    }
    let mut extra = formats * 4 + reading;
    while extra > data.len() {
        extra -= data.len();
        *data = more.next()?;
    }
    *data = &data[extra..];
    Some(length)
}

fn take(data: &mut &[u8], size: usize) -> Option<usize> {
    let taken = number(data, 0, size)?;
    *data = &data[size..];
    Some(taken)
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| damaged())?;
    let mut names = ["Workbook", "Book"].into_iter();
    let stream = names.find_map(|name| file.open_stream(name).ok());
    let other = not_a_list(tr!("it is an older Word file, or has a password."));
    let mut stream = stream.ok_or(other)?.take(bytes.len() as u64);
    let mut records = Vec::new();
    stream.read_to_end(&mut records).map_err(|_| damaged())?;
    Ok(records)
}
