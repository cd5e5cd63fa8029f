//! Word, Excel and OpenDocument files. Only the text that shows on the page is taken.

mod document;
mod excel;
mod opendocument;
mod package;
mod styles;
mod word;
mod xls;

use super::{Content, xml};
use crate::import::Problem;
use crate::import::collector::Collector;
use crate::language::tr;

use package::Package;

/// `None` if it is no office file.
pub fn read(bytes: &[u8], collector: &mut Collector) -> Result<Option<Content>, Problem> {
    let package = match bytes {
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Package::Excel,
        [b'P', b'K', 3, 4, ..] => package::unpack(bytes)?,
        _ => return Ok(None),
    };
    Ok(Some(match package {
        Package::Excel => Content {
            paragraphs: String::new(),
            tables: excel::read(bytes, collector)?,
        },
        Package::Word { main, styles } => word::read(&main, &styles)?,
        Package::OpenDocument { main, styles } => opendocument::read(&main, &styles, collector)?,
    }))
}

fn damaged() -> Problem {
    tr!("it is a damaged or locked Word, Excel or zip file. Save it again, with no password.")
}

fn formula_without_value() -> String {
    tr!(
        "A formula has no value yet, so its cell was left out. Open the file in a spreadsheet program, and save it again."
    )
}

#[cfg(test)]
mod tests;
