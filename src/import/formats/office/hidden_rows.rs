//! The rows of an .xlsx that are hidden, by hand or by a filter. calamine does not tell.

use std::collections::{BTreeMap, HashSet};

use super::styles::is_on;
use super::xml::{self, Piece};

/// The place of a sheet in its workbook and of a row in that, both counted from 0.
pub type HiddenRows = HashSet<(usize, usize)>;

pub fn of_xlsx(parts: &BTreeMap<String, Vec<u8>>) -> HiddenRows {
    let values = |part: &str, tag, names| attributes(parts.get(&part.to_lowercase()), tag, names);
    let targets = values(
        "xl/_rels/workbook.xml.rels",
        "Relationship",
        ["Id", "Target"],
    );
    let mut hidden = HiddenRows::new();
    for (sheet, [id, _]) in values("xl/workbook.xml", "sheet", ["id", "name"])
        .iter()
        .enumerate()
    {
        for [_, target] in targets.iter().filter(|[each, _]| each == id) {
            let part = format!("xl/{}", target.trim_start_matches("/xl/"));
            let rows = values(&part, "row", ["r", "hidden"])
                .into_iter()
                .filter(|[_, value]| is_on(value));
            hidden.extend(
                rows.filter_map(|[row, _]| {
                    Some((sheet, row.parse::<usize>().ok()?.checked_sub(1)?))
                }),
            );
        }
    }
    hidden
}

/// Of each such tag that has both.
fn attributes(part: Option<&Vec<u8>>, tag: &str, names: [&str; 2]) -> Vec<[String; 2]> {
    let mut found = Vec::new();
    let _calamine_tells_of_damage = xml::walk(
        &String::from_utf8_lossy(part.map_or(&[], Vec::as_slice)),
        |piece| {
            if let Piece::Open(name, start) = piece
                && name == tag
                && let [Some(one), Some(other)] = names.map(|name| xml::attribute(start, name))
            {
                found.push([one, other]);
            }
            Ok(())
        },
    );
    found
}
