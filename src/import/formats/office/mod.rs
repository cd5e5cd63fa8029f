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
use crate::language::tr;

use package::Package;

/// `None` if it is no office file.
pub fn read(bytes: &[u8]) -> Result<Option<Content>, Problem> {
    let package = match bytes {
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Package::Excel,
        [b'P', b'K', 3, 4, ..] => package::unpack(bytes)?,
        _ => return Ok(None),
    };
    Ok(Some(match package {
        Package::Excel => excel::read(bytes)?,
        Package::Word { main, styles } => word::read(&main, &styles)?,
        Package::OpenDocument { main, styles } => opendocument::read(&main, &styles)?,
    }))
}

fn damaged() -> Problem {
    tr!("it is a damaged or locked Word, Excel or zip file. Save it again, with no password.")
}

#[cfg(test)]
mod tests;
