//! Lists as people type them: one entry a line, or many, under titles and headings.

use super::collector::Collector;
use super::imported::{Reading, with_advice};
use super::line::{self, looks_like_many, word_count};
use super::names::{self, Role};
use super::options::{Column, Options};
use super::outline::{self, Line, Split, Style};
use super::sheet::{Lines, SAMPLE, mostly};
use super::{Problem, signs};
use crate::language::tr;
use crate::rules::answers::without_article;
use crate::rules::text::identity;

pub fn read(typed: &Lines, options: &Options, collector: &mut Collector) -> Result<(), Problem> {
    let column = options.words();
    let mut rest = outline::parse(&typed.text, split_for(typed, options, collector));
    let mut top: Vec<Line<'_>> = rest.by_ref().take(SAMPLE).collect();
    if options.clue_column.is_some() {
        return Err(tr!("it is not read as columns. Leave out --clue-column."));
    } else if options.is_empty() && is_yaml(&top) {
        let cause = tr!("it looks like YAML or settings, with keys where words should be.");
        return Err(with_advice(&cause, "lines"));
    }
    for title in top.drain(..header_length(&top, column)?) {
        collector.skip(
            title.number,
            title.text,
            tr!("it is a title"),
            Some("lines"),
        );
    }
    let mut style = Style::of(&top);
    style.is_marked |= typed.is_prose;
    if column == Column::All {
        style.has_commas = top
            .iter()
            .any(|line| line::pieces(line.text).nth(1).is_some());
        style.is_one_string = !style.has_commas;
    }
    if column == Column::Automatic
        && !style.is_defined
        && !style.is_marked
        && outline::alternates(&top)
    {
        collector.guess(
            tr!("Every line was read as a word, but every second one may be a clue."),
            Some("pairs"),
        );
    }
    describe(&style, column, collector);
    let mut reader = Reader {
        style,
        column,
        category: &typed.name,
        collector,
    };
    reader.read(top.into_iter().chain(rest))
}

fn split_for<'a>(typed: &Lines, options: &'a Options, collector: &mut Collector) -> Split<'a> {
    let top: Vec<Line<'_>> = outline::parse(&typed.text, Split::Usual)
        .take(SAMPLE)
        .collect();
    let entries = top
        .iter()
        .filter(|line| line.heading.is_none() && !names::sounds_like_a_title(line.word()));
    let texts: Vec<&str> = entries.map(|line| line::start(line.text)).collect();
    if let Some(sign) = &options.split {
        return Split::Given(sign);
    } else if options.words() == Column::All {
        return Split::Usual;
    } else if mostly(&texts, |text| signs::at_equals(text).is_some()) {
        return Split::Equals;
    } else if !signs::are_parted_by_hyphens(&texts) {
        return Split::Usual;
    }
    if options.is_empty() && texts.iter().any(|text| line::definition(text).is_none()) {
        collector.guess(
            tr!("Text after a dash or colon was read as a clue."),
            Some("lines"),
        );
    }
    Split::Hyphen
}

/// A lone column can have a header too, and can be asked for by it. A clue is a second column.
fn header_length(top: &[Line<'_>], column: Column<'_>) -> Result<usize, Problem> {
    // "English" is a header over words in lower case, and an entry among other subjects.
    let is_unlike_the_rest = |line: &Line<'_>| {
        line.text.starts_with(char::is_uppercase)
            && mostly(&top[1..], |other| {
                other.text.starts_with(char::is_lowercase)
            })
    };
    let is_header = |line: &Line<'_>| {
        let names_the_words =
            names::is_for(line.text, Role::Word) && !names::is_everyday(line.text);
        line.is_bare
            && (names_the_words || names::is_a_language(line.text) && is_unlike_the_rest(line))
    };
    let place = match column {
        Column::Automatic | Column::Named("1") => {
            Some(usize::from(top.len() > 1 && is_header(&top[0])))
        }
        Column::Named("2") => top
            .iter()
            .any(|line| line.definition.is_some())
            .then_some(0),
        Column::Named(name) => top
            .iter()
            .position(|line| identity(line.text) == identity(name))
            .map(|at| at + 1),
        Column::Categories => None,
        Column::All | Column::Lines | Column::Pairs => Some(0),
    };
    place.ok_or_else(|| tr!("it has only one column. Leave out --column."))
}

/// In YAML and its kin, what stands before each colon is a key, which comes again and again, or has
/// others set in below it, or is written as a program's names are.
fn is_yaml(top: &[Line<'_>]) -> bool {
    let defined = top.iter().filter(|line| line.definition.is_some());
    let keys: Vec<&str> = defined.map(Line::word).collect();
    let repeats = |key: &&str| {
        key.starts_with(char::is_lowercase) && keys.iter().filter(|other| *other == key).count() > 1
    };
    let is_nested = top
        .iter()
        .any(|line| line.is_indented && line.heading.is_some());
    let are_names = mostly(top, |line| {
        line.word().trim_matches('_').contains('_') || line.text.starts_with(':')
    });
    let has_bare_words = top.iter().any(|line| line.is_bare);
    mostly(top, |line| line.text.contains([':', '=']))
        && !has_bare_words
        && (is_nested || are_names || keys.len() > 2 && mostly(&keys, repeats))
}

fn describe(style: &Style, column: Column<'_>, collector: &mut Collector) {
    let is_split = style.has_commas || style.is_one_string;
    let source = match column {
        // Translators: this and the next three end "9 words from…", and follow "Words from:".
        Column::Lines => tr!("whole lines"),
        Column::Pairs => tr!("lines in pairs"),
        _ if is_split => tr!("many on a line"),
        _ => tr!("a plain list"),
    };
    if column == Column::Automatic && is_split {
        collector.guess(tr!("Each line was read as several words."), Some("lines"));
    } else if column == Column::Automatic && style.is_numbered {
        collector.guess(tr!("The number on each line was left out."), Some("lines"));
    } else if column == Column::Automatic && style.has_phrases {
        collector.guess(tr!("Each line was read as one phrase."), Some("all"));
    }
    let details =
        Vec::from_iter((style.is_defined && column != Column::Lines).then(|| tr!("with clues")));
    collector.describe(Reading {
        source,
        details,
        ..Reading::default()
    });
}

struct Reader<'a> {
    style: Style,
    column: Column<'a>,
    category: &'a str,
    collector: &'a mut Collector,
}

impl<'a> Reader<'a> {
    fn read(&mut self, lines: impl Iterator<Item = Line<'a>>) -> Result<(), Problem> {
        let mut lines = lines.peekable();
        let mut is_below_a_word = false;
        while let Some(line) = &lines.next() {
            let follows_a_word = std::mem::take(&mut is_below_a_word) && !line.starts_a_block;
            let is_a_note = match self.column {
                Column::All | Column::Lines => false,
                Column::Pairs => !follows_a_word && names::sounds_like_a_title(line.text),
                _ => self.style.is_note(line, follows_a_word),
            };
            if let Some(heading) = line.heading {
                self.category = heading;
                self.collector.offer(heading);
            } else if is_a_note {
                self.skip_note(line, lines.peek());
            } else if self.column == Column::Lines {
                let whole = line::undecorated(line.text);
                self.collector
                    .add_whole(line.number, whole, self.category, "");
            } else if self.column == Column::Pairs {
                self.add(line, line.text, lines.next().map_or("", |clue| clue.text));
                is_below_a_word = true;
            } else {
                let mut run_on = String::new();
                while let Some(below) = lines.next_if(|below| self.style.runs_on(line, below)) {
                    run_on.extend([" ", below.text]);
                }
                self.read_entry(line, &run_on)?;
                is_below_a_word = true;
            }
        }
        Ok(())
    }

    /// A title right on top of one block of several names that block's category.
    fn skip_note(&mut self, line: &Line<'a>, below: Option<&Line<'a>>) {
        let is_in_the_block =
            |below: &Line<'_>| !below.starts_a_block && !self.style.is_note(below, true);
        let is_a_name = !line.text.ends_with(['.', '!', '?', ',']) && line.definition.is_none();
        if self.style.has_blocks
            && line.starts_a_block
            && is_a_name
            && below.is_some_and(is_in_the_block)
        {
            self.category = line.text;
        }
        let reason = tr!("it is a title or a note");
        self.collector
            .skip(line.number, line.text, reason, Some("lines"));
    }

    fn read_entry(&mut self, line: &Line<'a>, run_on: &str) -> Result<(), Problem> {
        let style = &self.style;
        let unnumbered = line::after_digits(line.word()).filter(|_| style.is_numbered);
        let text = unnumbered.unwrap_or(line.word());
        match line.definition {
            // "Animals: cat, dog, horse" is a heading and its list, all on one line.
            Some((label, words)) if run_on.is_empty() && names_a_list(label, words, line) => {
                self.category = line::undecorated(label);
                self.collector.remark(tr!(
                    "A list after a colon was read as words. If it is a clue, put it in quotes."
                ));
                self.add_each(line, || line::pieces(words))?;
            }
            _ if style.is_one_string && run_on.is_empty() => {
                self.add_each(line, || line.text.split_whitespace())?
            }
            Some((_, clue)) => {
                if !style.is_defined {
                    self.collector.guess(
                        tr!("Text after a dash or colon was read as a clue."),
                        Some("lines"),
                    );
                }
                self.add(
                    line,
                    text,
                    &[line::quoted(clue).unwrap_or(clue), run_on].concat(),
                );
            }
            None if line.is_bare || line.is_quoted || !run_on.is_empty() => {
                self.add(line, text, run_on)
            }
            None if style.has_commas || line.is_many() && !style.has_phrases => {
                if !style.has_commas {
                    self.collector.guess(
                        tr!("A line with commas was read as several words."),
                        Some("lines"),
                    );
                }
                self.add_each(line, || line::pieces(text))?;
            }
            None => self.add(line, text, ""),
        }
        Ok(())
    }

    fn add(&mut self, line: &Line<'_>, word: &str, clue: &str) {
        let is_swapped = self.column == Column::Named("2") && !clue.is_empty();
        let (word, clue) = if is_swapped {
            (clue, word)
        } else {
            (word, clue)
        };
        self.collector.add(line.number, word, self.category, clue);
    }

    fn add_each<'w, Words: Iterator<Item = &'w str>>(
        &mut self,
        line: &Line<'_>,
        words: impl Fn() -> Words,
    ) -> Result<(), Problem> {
        self.collector.make_room(words().count())?;
        words().for_each(|word| self.add(line, word, ""));
        Ok(())
    }
}

fn names_a_list(label: &str, words: &str, line: &Line<'_>) -> bool {
    let is_a_heading = names::sounds_like_a_category(label) || names::sounds_like_a_title(label);
    let are_words =
        looks_like_many(words) && mostly(line::pieces(words), |piece| word_count(piece) == 1);
    is_a_heading && are_words && line.text[label.len()..].starts_with(':')
}

/// Whether a workbook's sheet of one column starts each line as a sentence does.
pub fn is_a_sheet_of_notes(sheet: &Lines) -> bool {
    let lines = outline::parse(&sheet.text, Split::Usual).take(SAMPLE);
    let is_a_note = |line: Line<'_>| {
        let text = line.text;
        text.starts_with(char::is_uppercase)
            && word_count(without_article(text).unwrap_or(text)) > 1
            && !line.is_many()
    };
    !sheet.name.is_empty() && !sheet.is_prose && mostly(lines, is_a_note)
}
