//! Reads a person's own word list. The rules are in README.md beside this file, and the steps are:
//!
//! 1. `formats` decodes the file and makes tables and lines of it;
//! 2. `table` finds the words in a table, and `typed` in lines;
//! 3. `collector` cleans each entry, and keeps all that was left out or guessed.

mod collector;
mod columns;
mod decode;
mod emphasis;
pub mod exact;
mod formats;
mod imported;
mod limits;
mod line;
mod names;
mod options;
mod outline;
mod sample;
mod sheet;
pub mod signs;
mod table;
mod typed;

use std::path::Path;

use collector::Collector;
pub use collector::each_once;
pub use imported::Imported;
use imported::Remark;
pub use names::{looks_like_a_word, names_a_column};
pub use options::Options;
pub use sample::Sample;
use sheet::Part;

use crate::failure::Failure;
use crate::language::{Language, tr};
use crate::rules::text::{clean, excerpt};

/// Why a file cannot be read: the cause and the cure, to follow its name and a colon.
type Problem = String;

/// The `language` of the words helps to tell an old code page.
pub fn load(path: &Path, options: &Options, language: &Language) -> Result<Imported, Failure> {
    // A Hunspell dictionary has its rules in a file beside it.
    let affixes = Some(path.with_extension("aff")).filter(|file| file.is_file());
    let affixes = affixes.and_then(|file| limits::read_file(&file).ok());
    let list = limits::read_file(path).and_then(|bytes| {
        let checksum = crc32fast::hash(&bytes);
        let list = parse(bytes, &affixes.unwrap_or_default(), options, language)?;
        Ok(Imported { checksum, ..list })
    });
    list.map_err(|problem| {
        let file = path.display();
        Failure::Unusable(clean(&tr!("{file}: {problem}", file, problem)))
    })
}

/// The checksum that `load` would give, without the work of finding the words.
pub fn checksum_of(path: &Path) -> Option<u32> {
    Some(crc32fast::hash(&limits::read_file(path).ok()?))
}

/// The cells of a file's tables as they stand, for what is no list of words.
pub fn rows_of(path: &Path) -> Vec<Vec<String>> {
    let parts = limits::read_file(path).and_then(|bytes| {
        formats::read(&bytes, &[], &Options::default(), &mut Collector::default())
    });
    let mut rows = Vec::new();
    for part in parts.unwrap_or_default() {
        if let Part::Table(sheet) = part {
            rows.extend(sheet.header);
            rows.extend(sheet.rows.into_iter().map(|row| row.cells));
        }
    }
    rows
}

fn parse(
    bytes: Vec<u8>,
    affixes: &[u8],
    options: &Options,
    language: &Language,
) -> Result<Imported, Problem> {
    if let Some(list) = exact::read(&bytes).filter(|_| options.is_empty()) {
        return Ok(list);
    }
    let mut collector = Collector::for_words_in(language);
    let parts = formats::read(&bytes, affixes, options, &mut collector)?;
    // The file can be large, and its entries will need the room.
    drop(bytes);
    entries_in(&parts, options, collector)
}

fn entries_in(
    parts: &[Part],
    options: &Options,
    mut collector: Collector,
) -> Result<Imported, Problem> {
    let has_a_header = parts
        .iter()
        .any(|part| matches!(part, Part::Table(sheet) if table::has_a_named_header(sheet)));
    let mut refused = Vec::new();
    for part in parts {
        let read = match part {
            Part::Lines(lines)
                if has_a_header && options.is_empty() && typed::is_a_sheet_of_notes(lines) =>
            {
                Err(tr!(
                    "it has sentences and no header, beside a sheet that has one."
                ))
            }
            Part::Table(sheet) => table::read(sheet, options, &mut collector),
            Part::Lines(lines) => typed::read(lines, options, &mut collector),
        };
        refused.extend(read.err().map(|problem| (part, problem)));
    }
    // One sheet of several may be a cover, or lack the column that the others have.
    if refused.len() == parts.len() && !parts.is_empty() {
        return Err(refused.swap_remove(0).1);
    }
    for (part, problem) in refused {
        let sheet = excerpt(part.name(), 30);
        collector.remark(tr!("Skipped \"{sheet}\": {problem}", sheet, problem));
        part.texts().for_each(|text| collector.offer(text));
    }
    let mut list = collector.finish()?;
    if let Some(sign) = signs::common_in(&list.entries)
        .first()
        .filter(|_| options.is_empty())
    {
        let text = tr!(
            "Most words have \"{sign}\" inside them. If a clue follows it, split them there (--split).",
            sign
        );
        list.remarks.push(Remark {
            text,
            other_reading: None,
        });
    }
    Ok(list)
}

#[cfg(test)]
pub mod tests;
