//! Reads a person's own word list, telling its shape from its content. See docs/your-own-words.md.

mod anki;
mod collector;
mod decode;
mod grid;
mod json;
mod kvtml;
mod layout;
mod line;
mod names;
mod outline;
mod spellcheck;
mod table;
mod typed;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;
use crate::rules::{Entry, text};
use collector::Collector;

const MAX_MEBIBYTES: usize = 64;
/// How many lines or rows are looked at to tell a file's shape.
const SAMPLE: usize = 200;
/// A lone line of this many words is a list of words, and a shorter one is a phrase.
const HUGE_STRING: usize = 10;

#[derive(Debug)]
pub struct List {
    /// Never empty.
    pub entries: Vec<Entry>,
    /// One line that says what was read.
    pub summary: String,
    /// Doubts about the reading, and the lines that were skipped.
    pub warnings: Vec<String>,
}

/// What `--column` asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column<'a> {
    Unsaid,
    /// A header, a JSON field, or a position counted from 1.
    Named(&'a str),
    /// Every cell is a word.
    All,
    /// Each column is a category, named in the first row.
    Categories,
    /// No line is split, or skipped as a title.
    Lines,
}

/// A reader tells how it read the file ("from column Word"), or else the cause and the cure.
type Reading = Result<String, String>;

pub fn load(path: &Path, column: Option<&str>) -> Result<List, Failure> {
    let name = text::clean(&path.to_string_lossy());
    let list = read_within_limit(path).and_then(|bytes| parse(&bytes, column));
    list.map_err(|problem| Failure::Unusable(format!("{name}: {problem}")))
}

fn read_within_limit(path: &Path) -> Result<Vec<u8>, String> {
    if path.is_dir() {
        return Err("it is a folder. Name one of the files inside it.".into());
    }
    let limit = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(size) if size <= limit => Ok(bytes),
        Ok(_) => Err(format!(
            "it is larger than {MAX_MEBIBYTES} MiB. Split it into smaller lists."
        )),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err("there is no such file. Check its name and folder.".into())
        }
        Err(error) => Err(format!(
            "it cannot be read: {error}. Check its name and permissions."
        )),
    }
}

fn parse(bytes: &[u8], column: Option<&str>) -> Result<List, String> {
    let mut found = Collector::default();
    let text = decode::to_text(bytes, &mut found)?;
    let column = match column {
        None => Column::Unsaid,
        Some("all") => Column::All,
        Some("categories") => Column::Categories,
        Some("lines") => Column::Lines,
        Some(name) => Column::Named(name),
    };
    let how = read_text(&text, column, &mut found)?;
    found.finish(&how)
}

fn read_text(text: &str, column: Column<'_>, found: &mut Collector) -> Reading {
    if text.lines().nth(2 * collector::MAX_ENTRIES).is_some() {
        Err(collector::too_many())
    } else if column == Column::Lines {
        typed::read(text, column, found)
    } else if is_source_code(text) {
        Err("it is source code. Copy just the words into a file of their own.".into())
    } else if kvtml::is_markup(text) {
        kvtml::read(text, found)
    } else if json::is_json(text) {
        json::read(text, column, found)
    } else if spellcheck::is_dictionary(text) {
        Ok(spellcheck::read(text, found))
    } else if let Some(table) = table::Table::find(text, column) {
        table.read(column, found)
    } else {
        typed::read(text, column, found)
    }
}

/// Starts like `words = ["owl", "wren"]`.
fn is_source_code(text: &str) -> bool {
    let assigns_a_list = |line: &str| {
        let (name, value) = line.split_once('=').unwrap_or_default();
        let is_a_list = value.trim_start().starts_with(['[', '{']) || value.contains(".split(");
        is_a_list && word_count(name) <= 3 && !name.contains(" - ")
    };
    !json::is_json(text) && filled_lines(text).take(3).any(assigns_a_list)
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(line::trimmed)
        .filter(|line| !line.is_empty())
}

/// Whether more than half of `items` pass the test.
fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let votes = items
        .into_iter()
        .map(|item| if test(item) { 1 } else { -1 });
    votes.sum::<i64>() > 0
}

fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

#[cfg(test)]
mod tests;
