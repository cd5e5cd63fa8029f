//! Reads a person's own word list. The rules are in docs/your-own-words.md, and the steps are:
//!
//! 1. `formats` decodes the file and makes tables and lines of it;
//! 2. `columns` finds the words in a table, and `typed` in lines;
//! 3. `collector` cleans each entry, and notes every skip and guess as a `Remark`.

mod collector;
mod columns;
mod decode;
mod error;
pub mod exact;
mod formats;
mod imported;
mod limits;
mod line;
mod names;
mod oddities;
mod options;
mod outline;
mod pairs;
mod part;
mod remark;
mod sheet;
mod table;
mod typed;

use std::path::Path;

use collector::Collector;
use error::{FileError, ListError};
pub use imported::{Imported, Reading, ReadingChoice};
pub use names::names_a_column;
pub use oddities::Oddity;
pub use options::Options;
use part::Part;
use remark::Remark;
use sheet::{Column, Columns};

pub fn load(path: &Path, options: &Options) -> Result<Imported, FileError> {
    let list = limits::read_file(path).and_then(|bytes| parse(&bytes, options));
    list.map_err(|error| FileError {
        path: path.into(),
        error,
    })
}

fn parse(bytes: &[u8], options: &Options) -> Result<Imported, ListError> {
    if let Some(list) = exact::read(bytes).filter(|_| options.is_empty()) {
        return Ok(list);
    }
    let (words, clues) = (
        Column::named(options.column.as_deref()),
        options.clue_column.as_deref(),
    );
    // A column that is really called "pairs" can still be asked for.
    if words == Column::Pairs
        && let Ok(list) = read(
            bytes,
            Columns {
                words: Column::Named("pairs"),
                clues,
            },
        )
        && matches!(list.reading, Reading::Columns { .. })
    {
        return Ok(list);
    }
    read(bytes, Columns { words, clues })
}

fn read(bytes: &[u8], columns: Columns<'_>) -> Result<Imported, ListError> {
    let mut collector = Collector::default();
    let parts = formats::read(bytes, columns.evidence(), &mut collector)?;
    let (count, mut refusals) = (parts.len(), Vec::new());
    for part in parts {
        let name = match &part {
            Part::Table(sheet) => sheet.name.clone(),
            Part::Lines(lines) => lines.name.clone(),
        };
        if let Err(why) = read_part(part, columns, &mut collector) {
            refusals.push((name, why));
        }
    }
    // One sheet of several may be a cover, or lack the column that the others have.
    if refusals.len() == count && count > 0 {
        return Err(refusals.swap_remove(0).1);
    }
    for (name, error) in refusals {
        collector.remark(Remark::SkippedSheet { name, error });
    }
    collector.finish()
}

fn read_part(part: Part, columns: Columns<'_>, collector: &mut Collector) -> Result<(), ListError> {
    match part {
        Part::Table(sheet) => table::read(sheet, columns, collector),
        Part::Lines(_) if columns.clues.is_some() => Err(ListError::NoClueColumn),
        Part::Lines(lines) if columns.words == Column::Pairs => {
            pairs::read(&lines, collector);
            Ok(())
        }
        Part::Lines(lines) => typed::read(&lines, columns.words, collector),
    }
}

#[cfg(test)]
pub mod tests;
