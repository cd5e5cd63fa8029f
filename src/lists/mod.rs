//! Reads a person's own word list. The rules are in docs/your-own-words.md, and the steps are:
//!
//! 1. `formats` decodes the file and makes `Sheet`s of it;
//! 2. `columns` finds the words in a sheet of several columns, and `typed` in a sheet of one;
//! 3. `collector` cleans each entry, and notes every skip and guess as a `Remark`.

mod collector;
mod columns;
mod decode;
mod error;
mod formats;
mod limits;
mod line;
mod list;
mod names;
mod outline;
mod remark;
mod sheet;
mod table;
mod typed;

use std::path::Path;

use collector::Collector;
use error::{FileError, ListError};
pub use list::List;
use remark::Remark;
use sheet::Column;

pub fn load(path: &Path, column: Option<&str>) -> Result<List, FileError> {
    let list = limits::read_file(path).and_then(|bytes| parse(&bytes, column));
    list.map_err(|error| FileError {
        path: path.into(),
        error,
    })
}

fn parse(bytes: &[u8], column: Option<&str>) -> Result<List, ListError> {
    let (mut collector, column) = (Collector::default(), Column::named(column));
    let sheets = formats::read(bytes, column, &mut collector)?;
    let (count, mut refusals) = (sheets.len(), Vec::new());
    for sheet in sheets {
        let name = sheet.name.clone();
        let read = if sheet.is_typed() {
            typed::read
        } else {
            table::read
        };
        if let Err(why) = read(sheet, column, &mut collector) {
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

#[cfg(test)]
mod tests;
