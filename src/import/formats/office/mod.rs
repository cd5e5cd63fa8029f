//! Word, Excel and OpenDocument files. Only the text that shows on the page is taken.

mod document;
mod excel;
mod opendocument;
mod package;
mod styles;
mod word;
mod xls;

use super::xml;
use crate::import::collector::Collector;
use crate::import::error::ListError;
pub use document::Content;
use package::Package;

/// `None` if it is no office file.
pub fn read(bytes: &[u8], collector: &mut Collector) -> Result<Option<Content>, ListError> {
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

#[cfg(test)]
mod tests;
