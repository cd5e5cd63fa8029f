//! Lists as people type them: one entry a line, or many, under titles and headings.

use super::collector::{Collector, Place};
use super::line::{self, is_defined, is_marked, looks_like_many, unmarked};
use super::outline::{self, Kind, Line};
use super::{Column, HUGE_STRING, Reading, SAMPLE, mostly, names, word_count};

const NOTE: &str = "a title or note; --column lines plays it";
const KEPT_WHOLE: &str = "Each line was read as one phrase. To split it, add --column all.";
const SPLIT: &str = "A line was read as several entries. If it is one, add --column lines.";
const DEFINED: &str = "Text after a dash or colon was read as a clue. If not, add --column lines.";
const LABELED: &str = "A list after a colon was read as words. If it is a clue, put it in quotes.";

/// How the entries of a line are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    /// `--column lines`.
    Never,
    /// A list of phrases, whose commas are their own.
    AtDefinitions,
    /// Mostly single words, so the odd "banana, cherry" is two more.
    WhereItLooksLikeMany,
    AtCommas,
    AtSpaces,
}

struct Reader<'a> {
    split: Split,
    /// Numbered, with nothing but a space after each number.
    bare_numbers: bool,
    /// Each word is followed by how often it occurs.
    counted: bool,
    mostly_defined: bool,
    category: &'a str,
    has_clues: bool,
    found: &'a mut Collector,
}

pub fn read(text: &str, column: Column<'_>, found: &mut Collector) -> Reading {
    let lines = lines_of(text, column)?;
    let entries = lines.iter().filter(|line| line.kind == Kind::Entry);
    let sample: Vec<&str> = entries.take(SAMPLE).map(|line| line.text).collect();
    let split = choose_split(&sample, column);
    let has_commas = mostly(&sample, |line| line.contains([',', ';']));
    if split == Split::AtDefinitions
        && (matches!(sample[..], [only] if !is_marked(only)) || has_commas)
    {
        found.doubt(KEPT_WHOLE);
    }
    let mut reader = Reader {
        split,
        bare_numbers: sample.len() > 1 && mostly(&sample, |line| after_bare_number(line).is_some()),
        counted: sample.len() > 2 && sample.iter().all(|line| before_count(line).is_some()),
        mostly_defined: mostly(&sample, |line| is_defined(line)),
        category: "",
        has_clues: false,
        found,
    };
    reader.read_all(&lines);
    Ok(reader.description())
}

/// A lone column can still be asked for, by its number or by the header above it.
fn lines_of<'a>(text: &'a str, column: Column<'_>) -> Result<Vec<Line<'a>>, String> {
    let no_columns = || "it has no such columns. Leave out --column.".to_owned();
    match column {
        Column::Unsaid | Column::Named("1") => Ok(outline::as_meant(text)),
        Column::All | Column::Lines => Ok(outline::as_written(text)),
        Column::Categories => Err(no_columns()),
        Column::Named(name) => {
            let mut lines = outline::as_written(text);
            let is_header = |line: &Line<'_>| {
                line::undecorated(line.text).to_lowercase() == name.to_lowercase()
            };
            let header = lines.iter().position(is_header).ok_or_else(no_columns)?;
            Ok(lines.split_off(header + 1))
        }
    }
}

fn before_count(line: &str) -> Option<&str> {
    let (word, count) = line.split_once(' ')?;
    (count.len() > 2 && line::after_digits(count)?.is_empty()).then_some(word)
}

fn after_bare_number(line: &str) -> Option<&str> {
    line::after_digits(line)?.strip_prefix([' ', '\t'])
}

fn choose_split(sample: &[&str], column: Column<'_>) -> Split {
    let has_commas = |line: &&str| line::pieces(line).nth(1).is_some();
    let is_many = |line: &&str| looks_like_many(unmarked(line)) && !is_defined(line);
    let is_phrase =
        |line: &str| word_count(line) > 2 && !looks_like_many(line) && !is_defined(line);
    match column {
        Column::Lines => Split::Never,
        Column::All if sample.iter().any(has_commas) => Split::AtCommas,
        Column::All => Split::AtSpaces,
        _ if mostly(sample, is_many) => Split::AtCommas,
        _ if is_one_huge_string(sample) => Split::AtSpaces,
        _ if mostly(sample, |line| is_phrase(unmarked(line))) => Split::AtDefinitions,
        _ => Split::WhereItLooksLikeMany,
    }
}

fn is_one_huge_string(sample: &[&str]) -> bool {
    let is_huge = |line: &str| {
        word_count(line) >= HUGE_STRING
            && !is_marked(line)
            && !is_defined(line)
            && line::quoted(line).is_none()
    };
    let is_little = |word: &str| word.len() < 3 || word.eq_ignore_ascii_case("the");
    match sample {
        [] => false,
        [only] => is_huge(only),
        // An editor may have wrapped it. Sentences this long would have little words in them.
        [full @ .., _] => mostly(full, |line| {
            is_huge(line) && !line.split(' ').any(is_little)
        }),
    }
}

impl<'a> Reader<'a> {
    fn read_all(&mut self, lines: &[Line<'a>]) {
        for run in lines.chunk_by(|_, below| below.kind == Kind::RunOn) {
            let (line, place) = (&run[0], Place::Line(run[0].number));
            match line.kind {
                Kind::Heading => self.category = line.text,
                Kind::Note => self.found.skip(place, line.text, NOTE),
                _ if run.len() == 1 => self.read_line(place, line.text),
                _ => self.read_run_on(place, run),
            }
        }
    }

    fn read_run_on(&mut self, place: Place, run: &[Line<'_>]) {
        let first = unmarked(run[0].text);
        let (word, start) = line::definition(first).unwrap_or((first, ""));
        let clue: Vec<&str> = [start]
            .into_iter()
            .chain(run[1..].iter().map(|line| line.text))
            .collect();
        self.add(place, word, clue.join(" ").trim());
    }

    fn read_line(&mut self, place: Place, whole: &'a str) {
        let after_number = after_bare_number(whole).filter(|_| self.bare_numbers);
        let before_count = before_count(whole).filter(|_| self.counted);
        let line = line::after_marker(whole)
            .or(after_number)
            .or(before_count)
            .unwrap_or(whole);
        if self.split == Split::Never || line::quoted(line).is_some() {
            self.found
                .add(place, line::undecorated(line), self.category, "");
        } else if self.split == Split::AtSpaces {
            line.split_whitespace()
                .for_each(|word| self.add(place, word, ""));
        } else if let Some((word, rest)) =
            line::definition(line).filter(|(_, rest)| !is_marked(rest))
        {
            self.read_definition(place, word, rest);
        } else if self.split == Split::AtCommas {
            self.add_pieces(place, line);
        } else if self.split == Split::WhereItLooksLikeMany && looks_like_many(line) {
            self.found.doubt(SPLIT);
            self.add_pieces(place, line);
        } else if is_marked(whole) {
            let entries = line::between_numbers(line);
            let entries = entries.iter().filter(|entry| !entry.trim().is_empty());
            entries.for_each(|entry| self.add(place, entry, ""));
        } else {
            self.add(place, line, "");
        }
    }

    fn read_definition(&mut self, place: Place, word: &'a str, rest: &str) {
        // "Animals: cat, dog, horse" is a heading and its list, all on one line.
        let is_a_heading = names::sounds_like_a_category(word) || names::sounds_like_a_title(word);
        if is_a_heading
            && looks_like_many(rest)
            && mostly(line::pieces(rest), |piece| word_count(piece) == 1)
        {
            self.found.doubt(LABELED);
            self.category = line::undecorated(word);
            return self.add_pieces(place, rest);
        }
        if !self.mostly_defined {
            self.found.doubt(DEFINED);
        }
        self.add(place, word, line::quoted(rest).unwrap_or(rest));
    }

    fn add_pieces(&mut self, place: Place, line: &str) {
        line::pieces(line).for_each(|piece| self.add(place, unmarked(piece), ""));
    }

    fn add(&mut self, place: Place, word: &str, clue: &str) {
        let word = line::undecorated(word);
        let (word, aside) = line::aside(word).unwrap_or((word, ""));
        let clue = if clue.is_empty() { aside } else { clue };
        self.has_clues |= !clue.is_empty();
        self.found
            .add(place, line::undecorated(word), self.category, clue);
    }

    fn description(&self) -> String {
        let how = match self.split {
            Split::AtCommas => "from many on a line (--column lines keeps lines whole)",
            Split::AtSpaces => "from between spaces (--column lines keeps lines whole)",
            _ => "from a plain list",
        };
        let clues = if self.has_clues { ", with clues" } else { "" };
        let categories = if self.category.is_empty() {
            ""
        } else {
            ", categories from its headings"
        };
        format!("{how}{clues}{categories}")
    }
}
