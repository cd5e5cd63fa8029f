//! A list as it was read: its entries, where they were taken from, and what was left out.

use std::collections::{BTreeMap, HashSet};

use super::options::Column;
use crate::language::{tr, trn};
use crate::rules::Entry;
use crate::rules::text::clean;

#[derive(Clone, Debug, Default)]
pub struct Imported {
    /// Never empty, until the store takes them.
    pub entries: Vec<Entry>,
    /// How many there were, counting a word that is in several categories once.
    pub count: usize,
    /// The file's checksum tells whether the file has changed.
    pub checksum: u32,
    /// The file is not in Unicode, so its letters depend on the language of its words.
    pub is_in_a_code_page: bool,
    pub duplicates: usize,
    /// The first few of those.
    pub repeated: Vec<String>,
    /// Every line or cell that is in no entry, as it would be if a person brought it back.
    pub left_out: Vec<Entry>,
    /// How many of those have a remark of their own.
    pub skipped: usize,
    /// The words whose clues may be those of others.
    pub out_of_line: HashSet<String>,
    pub reading: Reading,
    pub remarks: Vec<Remark>,
    /// Only a list that the game itself saved brings choices with it.
    pub choices: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// Where the words are from, such as "a plain list" or "column 2".
    pub source: String,
    /// The details are phrases such as "clues from column 3".
    pub details: Vec<String>,
    /// What `--column` calls each column of a table, and its first few cells.
    pub columns: Vec<(String, String)>,
    /// These are the cells of the top row, if that row was played. Naming one with `--column` makes
    /// the row a header.
    pub top_row: Vec<String>,
}

/// Something that was skipped or guessed.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub text: String,
    /// The `--column` that would read the file another way.
    pub other_reading: Option<String>,
}

impl Imported {
    /// One line that says what was read.
    pub fn summary(&self) -> String {
        let source = &self.reading.source;
        let mut parts = vec![trn!(
            "{count} word from {source}",
            "{count} words from {source}",
            self.count,
            source
        )];
        parts.extend(self.reading.details.clone());
        let summary = clean(&parts.join(", "));
        match self.duplicates {
            0 => format!("{summary}."),
            count => trn!(
                "{summary}; {count} duplicate left out.",
                "{summary}; {count} duplicates left out.",
                count,
                summary
            ),
        }
    }

    /// For the command line: each other reading is named once, at the first remark that it settles.
    pub fn remarks_with_advice(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut advised = HashSet::new();
        for remark in &self.remarks {
            lines.push(match &remark.other_reading {
                Some(column) if advised.insert(column) => with_advice(&remark.text, column),
                _ => remark.text.clone(),
            });
        }
        lines
    }
}

/// Double quotes are the only kind that cmd.exe knows, and no shell reads anything into a label.
pub fn with_advice(text: &str, column: &str) -> String {
    let quote = if column.contains(' ') { "\"" } else { "" };
    let column = format!("{quote}{column}{quote}");
    let advice = tr!("For another reading, add --column {column}.", column);
    format!("{text} {advice}")
}

/// Whether a name can stand in that advice, and would there mean its column.
pub fn is_a_label(name: &str) -> bool {
    let is_plain = |each: char| each.is_alphanumeric() || " -_.".contains(each);
    let is_a_name = name.starts_with(char::is_alphabetic) && name.len() <= 40;
    is_a_name && name.chars().all(is_plain) && Column::of(name) == Column::Named(name)
}
