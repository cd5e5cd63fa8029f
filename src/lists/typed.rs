//! Lists as people type them: one entry a line, or many, under titles and headings.

use super::collector::Collector;
use super::error::{Kind, ListError};
use super::line::{self, is_sentence, looks_like_many, word_count};
use super::names::{self, Role};
use super::outline::{self, Line, Style};
use super::remark::{Reason, Remark};
use super::sheet::{Column, SAMPLE, Sheet, Top, mostly};
use crate::rules::text::identity;

pub fn read(
    mut sheet: Sheet,
    column: Column<'_>,
    collector: &mut Collector,
) -> Result<(), ListError> {
    for row in &mut sheet.rows {
        if row.cells.len() > 1 {
            row.cells = vec![row.text()];
        }
    }
    let all = outline::parse(&sheet.rows);
    let lines = under_header(&all, column, collector)?;
    let mut style = Style::of(lines);
    style.is_marked |= sheet.top == Top::Prose;
    if column == Column::All {
        let has_pieces = |line: &Line<'_>| line::pieces(line.text).nth(1).is_some();
        style.has_commas = lines.iter().take(SAMPLE).any(has_pieces);
        style.is_one_string = !style.has_commas;
    }
    if column != Column::Lines {
        refuse_settings(lines)?;
    }
    style.describe(lines, column, collector);
    Reader {
        style,
        column,
        category: &sheet.name,
        collector,
    }
    .read(lines)
}

/// A lone column can have a header too, and can be asked for by it.
fn under_header<'a, 'b>(
    lines: &'a [Line<'b>],
    column: Column<'_>,
    collector: &mut Collector,
) -> Result<&'a [Line<'b>], ListError> {
    let is_header = |line: &Line<'_>| {
        let is_named =
            names::is_for(line.text, Role::Word) || line.text.eq_ignore_ascii_case("column1");
        // These head columns too, but are also on many a spelling list.
        let is_everyday = ["answer", "secret", "solution"].contains(&line.text);
        is_named && !is_everyday && !line.is_marked && line.text.chars().all(char::is_alphanumeric)
    };
    let place = match (column, lines) {
        (Column::Unsaid | Column::Named("1"), [first, _, ..]) if is_header(first) => Some(0),
        (Column::Unsaid | Column::Named("1") | Column::All | Column::Lines, _) => return Ok(lines),
        (Column::Named(name), _) => lines
            .iter()
            .take(SAMPLE)
            .position(|line| identity(line.text) == identity(name)),
        (Column::Categories, _) => None,
    };
    let place = place.ok_or(ListError::OnlyOneColumn)?;
    for line in &lines[..=place] {
        collector.skip(line.number, line.text, Reason::Title);
    }
    Ok(&lines[place + 1..])
}

/// In YAML and its kin, what stands before each colon is a key and not a word.
fn refuse_settings(lines: &[Line<'_>]) -> Result<(), ListError> {
    let sample = &lines[..lines.len().min(SAMPLE)];
    let mut keys = Vec::from_iter(sample.iter().filter_map(|line| Some(line.definition?.0)));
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
    fn read(mut self, mut lines: &[Line<'a>]) -> Result<(), ListError> {
        while let [line, rest @ ..] = lines {
            lines = rest;
            if let Some(heading) = line.heading {
                self.category = heading;
            } else if self.column == Column::Lines {
                self.collector.add_whole(
                    line.number,
                    line::undecorated(line.text),
                    self.category,
                    "",
                );
            } else if self.column != Column::All && self.style.is_note(line, rest.first()) {
                self.skip_note(line, rest.first());
            } else {
                let runs_on = |below: &&Line<'_>| self.style.runs_on(line, below);
                let run_on = rest.iter().take_while(runs_on).count();
                self.read_entry(line, &rest[..run_on])?;
                lines = &rest[run_on..];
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
            None if line.is_quoted || !run_on.is_empty() => self.add(line, text, "", run_on),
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
        let clue = run_on
            .iter()
            .fold(clue.to_owned(), |clue, more| clue + " " + more.text);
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
