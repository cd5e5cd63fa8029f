//! The file that "Save this list" writes. It is JSON with a mark, and nothing in it is guessed at.

use serde_json::{Value, json};

use super::Imported;
use crate::language::tr;
use crate::rules::Entry;
use crate::rules::text::clean;

const MARK: &str = "snowman list";

/// `choices` are named values that go with the words.
pub fn write(entries: &[Entry], choices: Vec<(&str, String)>) -> String {
    let record = |entry: &Entry| json!({"word": entry.text, "category": entry.category, "clue": entry.clue, "written": entry.written.as_deref()});
    let mut file = Value::from_iter([(MARK, "1".to_owned())].into_iter().chain(choices));
    file["words"] = entries.iter().map(record).collect();
    format!("{file:#}\n")
}

/// `None` for any other file.
pub fn read(bytes: &[u8]) -> Option<Imported> {
    String::from_utf8_lossy(bytes.get(..40)?).find(MARK)?;
    let file: Value = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()?;
    let mut list = Imported::default();
    list.reading.source = tr!("a plain list");
    for record in file["words"].as_array().filter(|_| file[MARK] == "1")? {
        let text = |key: &str| record[key].as_str().unwrap_or("");
        let mut entry = Entry::new(text("word"), text("category"), text("clue")).ok()?;
        entry.written = record["written"]
            .as_str()
            .map(|written| clean(written).into());
        list.entries.push(entry);
    }
    for (name, value) in file.as_object()? {
        list.choices
            .extend(value.as_str().map(|value| (name.clone(), clean(value))));
    }
    list.count = list.entries.len();
    (list.count > 0).then_some(list)
}
