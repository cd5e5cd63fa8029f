//! KVTML, versions 1 and 2, from KHangMan and Parley. Its title is the category.

use super::xml::{self, Piece};
use crate::import::Problem;
use crate::import::decode::not_a_list;
use crate::import::limits::Budget;
use crate::import::sheet::Sheet;
use crate::language::tr;

const HEADER: [&str; 3] = ["Word", "Translation", "Clue"];
/// Nothing that matters lies deeper.
const DEPTH: usize = 6;

pub fn read(text: &str) -> Result<Sheet, Problem> {
    if !text.contains("<kvtml") {
        return Err(not_a_list(tr!("it is a web page or XML, but not KVTML.")));
    }
    let mut sheet = Sheet::new("", Some(HEADER.map(String::from).into()));
    let mut path = Vec::<String>::new();
    let mut depth = 0;
    let mut budget = Budget::default();
    let mut cells = <[String; 3]>::default();
    let mut translations = 0;
    let mut number = 0;
    xml::walk(text, |piece| {
        if let Piece::Open(name, _) = piece {
            depth += 1;
            path.extend((depth <= DEPTH).then(|| name.into()));
        }
        let inside: Vec<&str> = path.iter().skip(1).map(String::as_str).collect();
        match (&piece, &inside[..], translations) {
            (Piece::Open(_, tag), [], _) => {
                sheet.name = xml::attribute(tag, "title").unwrap_or_default()
            }
            (Piece::Text(text), ["information", "title"], _) => sheet.name += text,
            (Piece::Open(_, tag), ["e", "o"], _) => {
                cells[2] = xml::attribute(tag, "r").unwrap_or_default()
            }
            (Piece::Text(text), ["e", "o"], _)
            | (Piece::Text(text), ["entries", _, _, "text"], 0) => cells[0] += text,
            (Piece::Text(text), ["e", "t"], 0)
            | (Piece::Text(text), ["entries", _, _, "text"], 1) => cells[1] += text,
            (Piece::Text(text), ["entries", _, _, "comment"], 0) => cells[2] += text,
            (Piece::Close(_), ["e", "t"] | ["entries", _, "translation"], _) => translations += 1,
            (Piece::Close(_), ["e"] | ["entries", "entry"], _) => {
                (number, translations) = (number + 1, 0);
                sheet.push(number, std::mem::take(&mut cells).into());
                budget.spend(1, HEADER.len(), 0)?;
            }
            _ => {}
        }
        depth -= usize::from(matches!(piece, Piece::Close(_)));
        path.truncate(depth);
        Ok(())
    })?;
    Ok(sheet)
}
