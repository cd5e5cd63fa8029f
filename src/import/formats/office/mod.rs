//! Word, Excel and OpenDocument files. Only the text that shows on the page is taken.

mod document;
mod excel;
mod hidden_rows;
mod opendocument;
mod package;
mod styles;
mod word;
mod xls;

use super::{Content, xml};
use crate::import::Problem;
use crate::language::tr;

/// `None` if it is no office file.
pub fn read(bytes: &[u8]) -> Result<Option<Content>, Problem> {
    match bytes {
        [0xD0, 0xCF, 0x11, 0xE0, ..] => excel::read(bytes, Default::default()).map(Some),
        [b'P', b'K', 3, 4, ..] => package::read(bytes).map(Some),
        _ => Ok(None),
    }
}

fn damaged() -> Problem {
    tr!("it is a damaged or locked Word, Excel or zip file. Save it again, with no password.")
}

#[cfg(test)]
mod tests;
