//! Lists as people type them: one entry a line, or many, under titles and headings.

use super::collector::Collector;
use super::error::{Kind, ListError};
use super::line::{self, is_sentence, looks_like_many, word_count};
use super::names::{self, Role};
use super::outline::{self, Line, Style};
use super::part::Lines;
use super::remark::{Reason, Remark};
use super::sheet::{Column, SAMPLE, mostly};
use crate::rules::text::identity;

pub fn read(typed: &Lines, column: Column<'_>, collector: &mut Collector) -> Result<(), ListError> {
    let mut rest = outline::parse(typed);
    // Room for a header, and for the sample under it.
    let mut top: Vec<Line<'_>> = rest.by_ref().take(2 * SAMPLE).collect();
    for title in top.drain(..header_length(&top, column)?) {
        collector.skip(title.number, title.text, Reason::Title);
    }
    let mut style = Style::of(&top);
    style.is_marked |= typed.is_prose;
    if column == Column::All {
        let has_pieces = |line: &Line<'_>| line::pieces(line.text).nth(1).is_some();
        style.has_commas = top.iter().take(SAMPLE).any(has_pieces);
        style.is_one_string = !style.has_commas;
    }
    if column != Column::Lines {
        refuse_settings(&top)?;
    }
    style.describe(&top, column, collector);
    let reader = Reader {
        style,
        column,
        category: &typed.name,
        collector,
    };
    reader.read(top.into_iter().chain(rest))
}

/// A lone column can have a header too, and can be asked for by it.
fn header_length(lines: &[Line<'_>], column: Column<'_>) -> Result<usize, ListError> {
    let is_header = |line: &Line<'_>| {
        let is_named =
            names::is_for(line.text, Role::Word) || line.text.eq_ignore_ascii_case("column1");
        let is_everyday =
            names::is_everyday(line.text) && line.text.starts_with(char::is_lowercase);
        is_named && !is_everyday && !line.is_marked && line.text.chars().all(char::is_alphanumeric)
    };
    match (column, lines) {
        (Column::Automatic | Column::Named("1"), [first, _, ..]) if is_header(first) => Ok(1),
        (
            Column::Automatic | Column::Named("1") | Column::All | Column::Lines | Column::Pairs,
            _,
        ) => Ok(0),
        (Column::Named(name), _) => {
            let is_it = |line: &Line<'_>| identity(line.text) == identity(name);
            let place = lines.iter().take(SAMPLE).position(is_it);
            Ok(place.ok_or(ListError::OnlyOneColumn)? + 1)
        }
        (Column::Categories, _) => Err(ListError::OnlyOneColumn),
    }
}

/// In YAML and its kin, what stands before each colon is a key and not a word.
fn refuse_settings(lines: &[Line<'_>]) -> Result<(), ListError> {
    let sample = &lines[..lines.len().min(SAMPLE)];
    let mut keys: Vec<_> = sample
        .iter()
        .filter_map(|line| Some(line.definition?.0))
        .collect();
    let has_keys = mostly(sample, |line| line.text.contains([':', '=']));
    let count = keys.len();
    keys.sort_unstable();
    keys.dedup();
    let is_nested = sample.windows(2).any(|pair| {
        (pair[0].is_indented || pair[0].is_marked)
            && pair[0].text.ends_with(':')
            && pair[1].is_indented
            && pair[1].definition.is_some()
    });
    let are_names = mostly(&keys, |key| key.trim_matches('_').contains('_'))
        || mostly(sample, |line| line.text.starts_with(':'));
    let keys_repeat = count > 2 && keys.len() * 2 <= count;
    if has_keys && (is_nested || are_names || keys_repeat) {
        return Err(ListError::NotAList(Kind::Yaml));
    }
    Ok(())
}

struct Reader<'a> {
    style: Style,
    column: Column<'a>,
    category: &'a str,
    collector: &'a mut Collector,
}

impl<'a> Reader<'a> {
    fn read(mut self, lines: impl Iterator<Item = Line<'a>>) -> Result<(), ListError> {
        let mut lines = lines.peekable();
        while let Some(line) = &lines.next() {
            if let Some(heading) = line.heading {
                self.category = heading;
            } else if self.column == Column::Lines {
                self.collector.add_whole(
                    line.number,
                    line::undecorated(line.text),
                    self.category,
                    "",
                );
            } else if self.column != Column::All && self.style.is_note(line, lines.peek()) {
                self.skip_note(line, lines.peek());
            } else {
                let mut run_on = Vec::new();
                while let Some(below) = lines.next_if(|below| self.style.runs_on(line, below)) {
                    run_on.push(below);
                }
                self.read_entry(line, &run_on)?;
            }
        }
        Ok(())
    }

    /// A title right on top of one block of several names that block's category.
    fn skip_note(&mut self, line: &Line<'a>, below: Option<&Line<'a>>) {
        let heads_a_block = line.starts_a_block
            && below.is_some_and(|below| !below.starts_a_block && !self.style.is_note(below, None));
        let is_a_name = !is_sentence(line.text) && line.definition.is_none();
        if self.style.has_blocks && heads_a_block && is_a_name {
            self.category = line.text;
        }
        self.collector.skip(line.number, line.text, Reason::Note);
    }

    fn read_entry(&mut self, line: &Line<'a>, run_on: &[Line<'a>]) -> Result<(), ListError> {
        let Self {
            style, collector, ..
        } = self;
        let unnumbered = line.after_bare_number().filter(|_| style.is_numbered);
        let uncounted = line.before_count().filter(|_| style.is_counted);
        let text = unnumbered.or(uncounted).unwrap_or(line.text);
        match line.definition {
            // "Animals: cat, dog, horse" is a heading and its list, all on one line.
            Some((label, words)) if names_a_list(label, words) => {
                self.category = line::undecorated(label);
                collector.remark(Remark::ListAfterColon);
                self.add_each(line, || line::pieces(words))?;
            }
            _ if style.is_one_string => self.add_each(line, || text.split_whitespace())?,
            Some((word, clue)) => {
                if !style.is_defined {
                    collector.remark(Remark::ClueAfterDash);
                }
                let unnumbered = line::after_digits(word).filter(|_| style.is_numbered);
                let clue = line::quoted(clue).unwrap_or(clue);
                self.add(line, unnumbered.unwrap_or(word), clue, run_on);
            }
            None if line.is_quoted || line::is_one_word(text) || !run_on.is_empty() => {
                self.add(line, text, "", run_on)
            }
            None if style.has_commas || line.is_many() && !style.has_phrases => {
                if !style.has_commas {
                    collector.remark(Remark::LineWasSplit);
                }
                self.add_each(line, || line::pieces(text))?;
            }
            None if line.is_marked => {
                let entries = line::between_numbers(text);
                self.add_each(line, || entries.iter().map(|entry| entry.trim()))?;
            }
            None => self.add(line, text, "", run_on),
        }
        Ok(())
    }

    fn add(&mut self, line: &Line<'_>, word: &str, clue: &str, run_on: &[Line<'_>]) {
        let mut clue = clue.to_owned();
        for more in run_on {
            clue.extend([" ", more.text]);
        }
        self.collector.add(line.number, word, self.category, &clue);
    }

    fn add_each<'w, Words: Iterator<Item = &'w str>>(
        &mut self,
        line: &Line<'_>,
        words: impl Fn() -> Words,
    ) -> Result<(), ListError> {
        self.collector.make_room(words().count())?;
        words().for_each(|word| self.add(line, word, "", &[]));
        Ok(())
    }
}

fn names_a_list(label: &str, words: &str) -> bool {
    let is_a_heading = names::sounds_like_a_category(label) || names::sounds_like_a_title(label);
    is_a_heading
        && looks_like_many(words)
        && mostly(line::pieces(words), |piece| word_count(piece) == 1)
}
