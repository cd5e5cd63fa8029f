//! Lists as people type them: one entry a line, or many, under titles and headings.

use super::collector::{Collector, Place};
use super::{Column, Reading, SAMPLE, line, mostly, names, numbered_lines, word_count};

/// A lone line of this many words is a list of words, and a shorter one is a phrase.
const HUGE_STRING: usize = 10;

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
    /// Numbered with nothing but a space after the number.
    bare_numbers: bool,
    mostly_defined: bool,
    category: &'a str,
    has_clues: bool,
    found: &'a mut Collector,
}

pub fn read(text: &str, column: Column<'_>, found: &mut Collector) -> Reading {
    if matches!(column, Column::Named(name) if name != "1") || column == Column::Categories {
        return Err("it has no columns to choose from. Leave out --column.".into());
    }
    let titles = if column == Column::Unsaid {
        title_lines(text)
    } else {
        0
    };
    let sample: Vec<&str> = content(text).skip(titles).map(|(_, line)| line).collect();
    let mut reader = Reader {
        split: choose_split(&sample, column),
        bare_numbers: sample.len() > 1 && mostly(&sample, |line| after_bare_number(line).is_some()),
        mostly_defined: mostly(&sample, |line| is_defined(line)),
        category: "",
        has_clues: false,
        found,
    };
    if reader.split == Split::AtDefinitions && might_be_many(&sample) {
        let doubt = "Each line was read as one phrase. To split it into words, add --column all.";
        reader.found.doubt(doubt);
    }
    reader.read_all(text, titles);
    Ok(reader.description())
}

/// A sample of the lines that are neither headings nor rules.
fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_content = |line: &str| line::heading(line).is_none() && !line::is_rule(line);
    numbered_lines(text)
        .filter(move |(_, line)| is_content(line))
        .take(SAMPLE)
}

/// How many lines at the top are a title, a header or instructions.
fn title_lines(text: &str) -> usize {
    let lines: Vec<(usize, &str)> = content(text).collect();
    (0..lines.len().min(6))
        .take_while(|&place| is_title(&lines, place))
        .count()
}

fn is_title(lines: &[(usize, &str)], place: usize) -> bool {
    let [(number, line), below @ ..] = &lines[place..] else {
        return false;
    };
    let below_mostly = |test: fn(&str) -> bool| mostly(below, |(_, line)| test(line));
    if below.is_empty() || is_marked(line) || line::looks_like_many(line) && word_count(line) < 4 {
        return false;
    }
    let is_header = names::role_of(line) == Some(names::Role::Word) && word_count(line) == 1;
    let stands_apart =
        below[0].0 > number + 1 && below.get(1).is_none_or(|next| next.0 == below[0].0 + 1);
    let looks_the_part = names::sounds_like_a_title(line)
        || (stands_apart
            && word_count(line) > 1
            && line.starts_with(char::is_uppercase)
            && !is_defined(line));
    let is_unlike_the_rest = (below_mostly(is_defined) && !is_defined(line))
        || (below_mostly(|line| line::looks_like_many(line) || word_count(line) >= HUGE_STRING)
            && !line::looks_like_many(line))
        || (below_mostly(|line| word_count(line) <= 2) && !line::looks_like_many(line))
        || stands_apart;
    let heads_a_marked_list = below_mostly(is_marked)
        && lines[..6.min(lines.len())]
            .iter()
            .any(|(_, line)| is_marked(line));
    (is_header && place <= 1) || heads_a_marked_list || (looks_the_part && is_unlike_the_rest)
}

fn is_marked(line: &str) -> bool {
    line::after_marker(line).is_some()
}

fn unmarked(line: &str) -> &str {
    line::after_marker(line).unwrap_or(line)
}

fn is_defined(line: &str) -> bool {
    line::definition(unmarked(line)).is_some()
}

fn after_bare_number(line: &str) -> Option<&str> {
    line::after_digits(line)?.strip_prefix([' ', '\t'])
}

fn choose_split(sample: &[&str], column: Column<'_>) -> Split {
    let has_commas = |line: &&str| line::pieces(line).nth(1).is_some();
    let is_one_huge_string = matches!(sample, [line] if word_count(line) >= HUGE_STRING
        && !(has_commas(line) && line::pieces(line).count() * 4 > word_count(line))
        && !is_marked(line) && !is_defined(line) && line::quoted(line).is_none());
    let is_phrase =
        |line: &str| word_count(line) > 2 && !line::looks_like_many(line) && !is_defined(line);
    match column {
        Column::Lines => Split::Never,
        Column::All if sample.iter().any(has_commas) => Split::AtCommas,
        Column::All => Split::AtSpaces,
        _ if is_one_huge_string || is_wrapped_string(sample) => Split::AtSpaces,
        _ if mostly(sample, |line| {
            line::looks_like_many(line) && !is_defined(line)
        }) =>
        {
            Split::AtCommas
        }
        _ if mostly(sample, |line| is_phrase(unmarked(line))) => Split::AtDefinitions,
        _ => Split::WhereItLooksLikeMany,
    }
}

/// One huge string that an editor has wrapped. Sentences this long would have little words.
fn is_wrapped_string(sample: &[&str]) -> bool {
    let is_little = |word: &str| word.len() < 3 || word.eq_ignore_ascii_case("the");
    let is_bare_words = |line: &&str| {
        word_count(line) >= HUGE_STRING
            && !line.contains([',', ';', ':', '.'])
            && !line.split_whitespace().any(is_little)
    };
    matches!(sample, [full @ .., _] if mostly(full, is_bare_words))
}

fn might_be_many(sample: &[&str]) -> bool {
    sample.len() == 1 || mostly(sample, |line| line.contains([',', ';']))
}

impl<'a> Reader<'a> {
    fn read_all(&mut self, text: &'a str, mut titles: usize) {
        for (number, line) in numbered_lines(text).filter(|(_, line)| !line::is_rule(line)) {
            let place = Place::Line(number);
            if let Some(heading) = line::heading(line) {
                self.category = heading;
            } else if titles > 0 {
                titles -= 1;
                self.found
                    .skip(place, line, "a title (--column 1 plays it)");
            } else {
                self.read_line(place, line);
            }
        }
    }

    fn read_line(&mut self, place: Place, whole: &'a str) {
        let after_marker = line::after_marker(whole);
        let after_number = || after_bare_number(whole).filter(|_| self.bare_numbers);
        let line = after_marker.or_else(after_number).unwrap_or(whole);
        let is_many = match self.split {
            Split::AtCommas => true,
            Split::WhereItLooksLikeMany => line::looks_like_many(line),
            _ => false,
        };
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
        } else if is_many {
            self.read_many(place, line);
        } else if after_marker.is_some() {
            let entries = line::between_numbers(line);
            let entries = entries.iter().filter(|entry| !entry.trim().is_empty());
            entries.for_each(|entry| self.add(place, entry, ""));
        } else {
            self.add(place, line, "");
        }
    }

    fn read_definition(&mut self, place: Place, word: &'a str, rest: &str) {
        // "Animals: cat, dog, horse" is a heading and its list, all on one line.
        let is_a_list = line::looks_like_many(rest)
            && mostly(line::pieces(rest), |piece| word_count(piece) == 1);
        if is_a_list && (names::sounds_like_a_category(word) || names::sounds_like_a_title(word)) {
            self.found.doubt("A line like \"Animals: cat, dog\" was read as a category and its words. To make them a clue, put them in quotes.");
            self.category = line::undecorated(word);
            return line::pieces(rest).for_each(|piece| self.add(place, piece, ""));
        }
        if !self.mostly_defined {
            self.found.doubt("Text after a dash or colon was read as a clue. To play it too, add --column lines.");
        }
        self.add(place, word, line::quoted(rest).unwrap_or(rest));
    }

    fn read_many(&mut self, place: Place, line: &str) {
        if self.split != Split::AtCommas {
            self.found.doubt(
                "Commas were read as parting entries. To keep lines whole, add --column lines.",
            );
        }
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
            Split::AtCommas => "from between commas (--column lines keeps lines whole)",
            Split::AtSpaces => "from between spaces (--column lines keeps lines whole)",
            _ => "from a plain list",
        };
        let clues = if self.has_clues { ", with clues" } else { "" };
        format!("{how}{clues}")
    }
}
