//! Opens a zipped office file, and finds its main part and its styles.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::damaged;
use super::xml::{self, Piece};
use crate::import::Problem;
use crate::import::decode::not_a_list;
use crate::import::limits::{MAX_BYTES, anki_package, too_large};
use crate::language::tr;

pub enum Package {
    Excel,
    Word { main: String, styles: String },
    OpenDocument { main: String, styles: String },
}

/// Each part under its name in lower case.
struct Parts(HashMap<String, Vec<u8>>);

pub fn unpack(bytes: &[u8]) -> Result<Package, Problem> {
    let mut parts = Parts::of(bytes)?;
    if parts.0.contains_key("xl/workbook.xml") {
        return Ok(Package::Excel);
    }
    if let Some(main) = parts.take("content.xml") {
        let styles = parts.take("styles.xml").unwrap_or_default();
        return Ok(Package::OpenDocument { main, styles });
    }
    let name = parts
        .related_to("", "/officeDocument")?
        .unwrap_or("word/document.xml".into());
    let main = parts
        .take(&name)
        .filter(|xml| xml.contains("wordprocessingml") || name.starts_with("word/"));
    let main = main.ok_or(not_a_list(tr!(
        "it is a zipped file, but not from Word, Excel or LibreOffice."
    )))?;
    let styles = parts
        .related_to(&name, "/styles")?
        .unwrap_or("word/styles.xml".into());
    let styles = parts.take(&styles).unwrap_or_default();
    Ok(Package::Word { main, styles })
}

impl Parts {
    /// Every part is unpacked and counted, as the sizes that a zip states may be lies.
    fn of(bytes: &[u8]) -> Result<Self, Problem> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
        if archive
            .index_for_name("collection.anki2")
            .or(archive.index_for_name("collection.anki21"))
            .is_some()
        {
            return Err(anki_package());
        }
        let (mut parts, mut room) = (HashMap::new(), MAX_BYTES);
        for number in 0..archive.len() {
            let part = archive.by_index(number).map_err(|_| damaged())?;
            let name = String::from_utf8_lossy(part.name_raw())
                .to_lowercase()
                .replace('\\', "/");
            let mut content = Vec::new();
            let size = part.take(room as u64 + 1).read_to_end(&mut content);
            room = room
                .checked_sub(size.map_err(|_| damaged())?)
                .ok_or_else(too_large)?;
            parts.insert(name, content);
        }
        Ok(Self(parts))
    }

    fn take(&mut self, name: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&self.0.remove(name)?).into())
    }

    /// The name of the part that `part` points to with a relationship of this kind.
    fn related_to(&mut self, part: &str, kind: &str) -> Result<Option<String>, Problem> {
        let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let relationships = self
            .take(&format!("{folder}_rels/{file}.rels"))
            .unwrap_or_default();
        let mut target = None;
        xml::walk(&relationships, |piece| {
            if let Piece::Open(_, tag) = piece
                && xml::attribute(tag, "Type").is_some_and(|address| address.ends_with(kind))
            {
                target = xml::attribute(tag, "Target");
            }
            Ok(())
        })?;
        Ok(target.map(|target| match target.strip_prefix('/') {
            Some(from_the_top) => from_the_top.to_lowercase(),
            None => format!("{folder}{target}").to_lowercase(),
        }))
    }
}
