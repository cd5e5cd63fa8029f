//! Opens a zipped office file, and hands its main part and its styles to their reader.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{Content, damaged, excel, hidden_rows, opendocument, word};
use crate::import::Problem;
use crate::import::decode::not_a_list;
use crate::import::limits::{MAX_BYTES, anki_package, too_large};
use crate::language::tr;

pub fn read(bytes: &[u8]) -> Result<Content, Problem> {
    let mut parts = parts_of(bytes)?;
    let hidden = hidden_rows::of_xlsx(&parts);
    // Word for the web calls its main part document2.xml.
    let mut take = |start: &str| {
        let name = parts
            .keys()
            .find(|name| name.starts_with(start) && name.ends_with(".xml"))?
            .clone();
        Some(String::from_utf8_lossy(&parts.remove(&name)?).into_owned())
    };
    // The other parts can be large, and each reader will need the room.
    if take("xl/workbook").is_some() {
        drop(parts);
        excel::read(bytes, hidden)
    } else if let Some(main) = take("content.xml") {
        let styles = take("styles.xml").unwrap_or_default();
        drop(parts);
        opendocument::read(&main, &styles)
    } else if let Some(main) = take("word/document") {
        let styles = take("word/styles").unwrap_or_default();
        drop(parts);
        word::read(&main, &styles)
    } else {
        Err(not_a_list(tr!(
            "it is a zipped file, but not from Word, Excel or LibreOffice."
        )))
    }
}

/// Each under its name in lower case. All are unpacked and counted, as a zip may lie about sizes.
fn parts_of(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let mut parts = BTreeMap::new();
    let mut room = MAX_BYTES;
    for number in 0..archive.len() {
        let part = archive.by_index(number).map_err(|_| damaged())?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        if name.starts_with("collection.anki2") {
            return Err(anki_package());
        }
        let mut content = Vec::new();
        let size = part.take(room as u64 + 1).read_to_end(&mut content);
        let size = size.map_err(|_| damaged())?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
        parts.insert(name.replace('\\', "/"), content);
    }
    Ok(parts)
}
