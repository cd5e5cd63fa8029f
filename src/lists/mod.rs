//! Reads a person's own word list. The rules are in docs/your-own-words.md, and the steps are:
//!
//! 1. `formats` decodes the file and makes `Sheet`s of it;
//! 2. `columns` finds the words in a sheet of several columns, and `typed` in a sheet of one;
//! 3. `collector` cleans each entry, and notes every skip and doubt.

mod collector;
mod columns;
mod decode;
mod formats;
mod limits;
mod line;
mod names;
mod outline;
mod sheet;
mod table;
mod typed;

use std::path::Path;

use crate::failure::Failure;
use crate::rules::text;
use collector::Collector;
pub use collector::List;
use sheet::Column;

pub fn load(path: &Path, column: Option<&str>) -> Result<List, Failure> {
    let name = text::clean(&path.to_string_lossy());
    let list = limits::read_file(path).and_then(|bytes| parse(&bytes, column));
    list.map_err(|problem| Failure::Unusable(format!("{name}: {}", text::clean(&problem))))
}

fn parse(bytes: &[u8], column: Option<&str>) -> Result<List, String> {
    let (mut collector, column) = (Collector::default(), Column::named(column));
    let sheets = formats::read(bytes, column, &mut collector)?;
    let (count, mut refusals) = (sheets.len(), Vec::new());
    for sheet in sheets {
        let name = text::excerpt(&sheet.name, 30);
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
    for (name, why) in refusals {
        collector.tell(format!("Skipped \"{name}\": {why}"));
    }
    collector.finish()
}

#[cfg(test)]
mod tests;
